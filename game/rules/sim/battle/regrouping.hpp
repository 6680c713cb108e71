#pragma once

#include "rules/sim/world.hpp"

#include <optional>

// What becomes of friends whom a door, a flood or molten metal has parted. A level is made for one player, so
// only the side where its battle goes on is sure to lead anywhere.
namespace ib::sim {

/// The safe ground that a tank or a wreck is on, or else the nearest within a few tiles.
std::optional<Tile> footing_of(const World& world, const Tank& player);

/// Whether a wreck is parted from that friend, on a side that the battle cannot do without.
bool holds_its_side(const World& world, const Tank& wreck, const Tank& helper);

/// Lifts each player who has long been shut out of the battle to a friend who is in it, alive or down.
void regroup(World& world);

} // namespace ib::sim
