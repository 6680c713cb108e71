add_room(USES match bot)
