#pragma once

#include "client/shell/game_data.hpp"
#include "records/career/career.hpp"

namespace ib::client {

/// The game's own, each with the data that the game started with. The first is always there.
using Campaigns = std::vector<std::shared_ptr<GameData>>;

/// `first`, and then each other list of the game's that can be read.
Campaigns read_campaigns(const Library& library, const std::shared_ptr<GameData>& first,
                         Diagnostics& mistakes);

/// The trick shots likewise. Null if they have no list, or a bad one.
std::shared_ptr<GameData> read_puzzles(const Library& library, const GameData& first, Diagnostics& mistakes);

/// The one to go on with: of those that are open and not all won, the one with the latest win. With none
/// such, the first.
std::shared_ptr<GameData> campaign_in_hand(const Campaigns& campaigns, const career::Progress& progress);

/// A campaign's name, as a player is shown it. The first has none in its list, since saved times go by that.
std::string campaign_title(const std::string& name, const ui::Words& words);

} // namespace ib::client
