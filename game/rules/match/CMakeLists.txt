add_room(USES ai)
