add_room(USES hud range audio career editor match replay speedrun survival tiled ui view PRIVATELY bot fmt::fmt)
