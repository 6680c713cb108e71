add_room(USES tiled)
