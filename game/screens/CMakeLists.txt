add_room(USES audio career editor match replay speedrun survival tiled ui view PRIVATELY bot fmt::fmt)
