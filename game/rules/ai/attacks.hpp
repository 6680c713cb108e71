#pragma once

#include "rules/ai/agent.hpp"

namespace ib::ai {

/// Aims the turret and works every weapon.
void work_weapons(Agent& agent, Command& command);

/// Whether a round sent straight at `point` would end on a friend.
bool would_hit_friend(const Agent& agent, const Weapon& weapon, Vec2 point);

/// Whether the target is in sight, within one charge, and with open ground all the way.
bool has_run_at(const Agent& agent, const sim::Tank& target);

/// Lines up, winds up, charges and gets its breath back. True while that takes the place of driving.
bool work_ram(Agent& agent, Command& command);

/// The wall that gives the shortest one-bounce shot at `target`, if any does.
std::optional<sim::Mirror> find_bank_shot(const sim::World& world, const sim::Tank& tank,
                                          const Weapon& weapon, const sim::Tank& target);

} // namespace ib::ai
