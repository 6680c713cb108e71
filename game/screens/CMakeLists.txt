add_room(USES audio career match survival ui view PRIVATELY fmt::fmt)
