add_room(USES audio career match replay speedrun survival tiled ui view PRIVATELY bot fmt::fmt)
