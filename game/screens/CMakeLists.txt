add_room(USES audio career match replay speedrun survival ui view PRIVATELY bot fmt::fmt)
