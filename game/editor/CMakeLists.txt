add_room(USES balance PRIVATELY fmt::fmt)
