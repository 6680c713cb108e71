add_room(USES career replay speedrun)
