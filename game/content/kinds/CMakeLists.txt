add_room(USES formats PRIVATELY levels)
