#pragma once

#include "tools/bot/planner.hpp"
#include "tools/bot/shots.hpp"

namespace ib::bot {

/// What the cannon is to be pointed at.
struct CannonMark {
    Id thing = Id::none; ///< a foe or a missile, which the aim then follows
    Vec2 offset;         ///< from that thing; with none, the point itself
    std::optional<sim::Mirror> mirror;
    bool urgent = false; ///< not to be left for a missile launch
};

/// The best use for the next shell. It passes over `doomed` foes, which missiles are about to finish.
std::optional<CannonMark> choose_mark(const Knowledge& known, const Task& errand,
                                      const std::vector<Id>& doomed);

/// Where the mark is to be aimed at now. Nothing if it has gone.
std::optional<Vec2> aim_point_of(const Knowledge& known, const CannonMark& mark);

} // namespace ib::bot
