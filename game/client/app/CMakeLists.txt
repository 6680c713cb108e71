add_room(USES screens)
