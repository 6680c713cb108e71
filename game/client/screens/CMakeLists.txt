add_room(USES battle editor range)
