add_room(USES library)
