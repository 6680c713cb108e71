#pragma once

#include "client/screens/campaign/level_screen.hpp"

// The ways into a level, a campaign or a replay. Each reads the files as they are now, with the mod that goes
// with them, and does nothing but tell the player if they are bad.

namespace ib::screens {

/// Of the campaign that is being played.
void open_campaign_level(Game& game, std::size_t index);

/// A level that lies anywhere. Null if it was not opened.
LevelScreen* open_level_file(Game& game, const std::filesystem::path& file);

/// Opens its map.
void open_campaign(Game& game, const Venue& venue);

/// With the rules and sprites that it carries, if it was played with a mod.
void watch_replay(Game& game, replay::Replay replay);

/// A level or a replay.
void open_dropped(Game& game, const std::filesystem::path& file);

} // namespace ib::screens
