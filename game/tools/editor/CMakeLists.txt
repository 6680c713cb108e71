add_room(USES balance library)
