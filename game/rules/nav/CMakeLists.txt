add_room(USES core)
