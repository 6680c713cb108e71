#pragma once

#include "tools/bot/knowledge.hpp"

namespace ib::bot {

/// Whether its hull is made for ramming, and a ram from where it stands would hurt that foe and not itself.
bool worth_ramming(const Knowledge& known, const Foe& foe);

/// The keys that would now ram a foe, with the boost held. Nothing if none is in reach.
std::optional<Tile> way_to_ram(const Knowledge& known);

} // namespace ib::bot
