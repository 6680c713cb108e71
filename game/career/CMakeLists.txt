add_room(USES content PRIVATELY tiled)
