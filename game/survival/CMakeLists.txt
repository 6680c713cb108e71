add_room(USES bot match PRIVATELY fmt::fmt)
