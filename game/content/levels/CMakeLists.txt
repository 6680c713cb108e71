add_room(USES kinds)
