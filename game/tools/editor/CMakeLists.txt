add_room(USES balance PRIVATELY tiled fmt::fmt)
