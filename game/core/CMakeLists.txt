add_room(USES fmt::fmt)
