add_room(USES platform protocol PRIVATELY levels)
