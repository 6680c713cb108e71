#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Aims the turret and works every trigger.
void work_weapons(Crew& crew, Command& command);

/// Where the crew would send something of that speed: with its lead, and its error.
Vec2 straight_aim(const Crew& crew, float speed);

/// Whether a round sent straight at `point` would end on a friend.
bool would_hit_friend(const Crew& crew, const Weapon& weapon, Vec2 point);

/// In the middle of a wind-up or a salvo of the gun or the launcher.
bool is_attacking(const sim::Tank& tank);

} // namespace ib::ai
