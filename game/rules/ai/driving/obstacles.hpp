#pragma once

#include "rules/ai/pathfinder.hpp"

#include <set>

namespace ib::ai {

/// What allies steer clear of, besides walls. A mine that any has seen is a wall. A prop or a parked tank is
/// dear ground: they go round it if that is not far, and otherwise press on it until it moves or breaks.
class Obstacles {
public:
    /// Marks them on the allies' map.
    void survey(const sim::World& world, Pathfinder& paths);

private:
    std::set<Id> known_mines_;
};

/// Whether driving that way would take the tank nearer a hostile mine that it is about to trip. The map may
/// be a thought behind, and a hull strays from its route.
bool nears_mine(const sim::World& world, const sim::Tank& tank, Vec2 way);

} // namespace ib::ai
