add_room(USES match PRIVATELY fmt::fmt)
