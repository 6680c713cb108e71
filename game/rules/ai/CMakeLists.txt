add_room(USES sim)
