add_room(USES platform PRIVATELY content fmt::fmt)
