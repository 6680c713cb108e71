add_room(USES shell)
