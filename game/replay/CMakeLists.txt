add_room(USES protocol)
