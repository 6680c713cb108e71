add_room(USES career ui view)
