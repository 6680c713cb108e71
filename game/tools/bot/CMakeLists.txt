add_room(USES survival)
