#pragma once

#include "rules/ai/mind.hpp"
#include "rules/sim/world.hpp"

namespace ib::ai {

/// The wall that gives the shortest one-bounce shot at `target`, if any does.
std::optional<Mirror> find_bank_shot(const sim::World& world, const sim::Tank& tank, const Weapon& weapon,
                                     const sim::Tank& target);

/// Where a shot from `from` at the image of `to` meets the mirror. Both must be on the same side of it.
Vec2 bounce_point(Mirror mirror, Vec2 from, Vec2 to);

} // namespace ib::ai
