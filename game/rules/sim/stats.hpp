#pragma once

#include "rules/sim/world.hpp"

// Stats as they apply in this battle, with the difficulty and any pick-ups counted in.

namespace ib::sim {

/// On plain floor, without boost.
inline float top_speed(const World& world, const Tank& tank) {
    return tank.kind->speed * (tank.team == Team::enemy ? world.difficulty.enemy_speed : 1);
}

inline Degrees turret_rate(const World& world, const Tank& tank) {
    return tank.kind->turret_rate * (tank.team == Team::enemy ? world.difficulty.enemy_turret : 1);
}

inline float shell_speed(const World& world, const Tank& tank, const Weapon& weapon) {
    return weapon.speed * (tank.team == Team::enemy ? world.difficulty.enemy_shot_speed : 1);
}

/// How far a shell flies, bounces included. Difficulty changes its speed, not its reach.
inline float shell_reach(const Weapon& weapon) {
    return weapon.speed * weapon.lifetime;
}

inline Ticks reload_ticks(const World& world, const Tank& tank, const Weapon& weapon) {
    const float side = tank.team == Team::enemy ? world.difficulty.enemy_reload : 1;
    const float haste =
        tank.rapid_fire > 0 && weapon.round == Round::shell ? world.rules.battle.rapid_fire : 1;
    return std::max(1, to_ticks(weapon.reload * side * haste));
}

/// In a bush, where minds and the picture treat it as hidden.
inline bool concealed(const World& world, const Tank& tank) {
    return world.terrain.under(tank.position).conceals;
}

} // namespace ib::sim
