add_room(USES panels)
