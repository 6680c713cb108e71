add_room(USES content)
