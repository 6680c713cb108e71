add_room(USES platform PRIVATELY levels fmt::fmt)
