add_room(USES audio career match ui view PRIVATELY fmt::fmt)
