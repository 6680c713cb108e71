add_room(USES input match)
