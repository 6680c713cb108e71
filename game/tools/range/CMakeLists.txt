add_room(USES match)
