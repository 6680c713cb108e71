add_room(USES audio career match replay survival ui view PRIVATELY bot fmt::fmt)
