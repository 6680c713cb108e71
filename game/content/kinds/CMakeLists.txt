add_room(USES formats)
