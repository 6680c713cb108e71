add_room(USES audio career match survival ui view PRIVATELY bot fmt::fmt)
