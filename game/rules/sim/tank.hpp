#pragma once

#include "base/core/random.hpp"
#include "base/protocol/command.hpp"
#include "content/levels/level.hpp"
#include "rules/sim/physics.hpp"

#include <array>

namespace ib::sim {

/// One weapon on one tank.
struct Mount {
    const Weapon* weapon = nullptr; ///< null where the tank has none
    int rounds = 0;                 ///< counted only if the weapon has a magazine
    Ticks reloading = 0;
    Ticks refilled = 0; ///< towards the next round
    Ticks winding = 0;  ///< for how long the trigger has been held
    int salvo_left = 0;
    Ticks salvo_wait = 0;

    bool has_rounds() const { return weapon != nullptr && (weapon->magazine == 0 || rounds > 0); }
    /// Pulling the trigger now would fire, or go on with the wind-up.
    bool ready() const { return has_rounds() && reloading <= 1 && salvo_left == 0; }
    /// The end of a wind-up, when the turret is still.
    bool aim_frozen() const {
        return winding > 0 && to_ticks(weapon->windup) - winding < to_ticks(weapon->aim_freeze);
    }
};

struct BoostState {
    float meter = 1;
    bool active = false;
    Ticks winding = 0;
    Ticks barred = 0; ///< it cannot begin for this long
};

struct Tank {
    Id id = Id::none;
    Team team = Team::enemy;
    const TankKind* kind = nullptr;
    /// What the level says of it. Null for the player, the base and parts.
    const EnemyPlacement* placement = nullptr;

    Body body;
    Vec2 position; ///< as of the last physics step
    Vec2 velocity;
    Degrees hull = 0;
    Degrees turret = 0;
    /// The last tick's. Its aim is kept until the next one is given.
    Command command;
    Vec2 aim;

    int health = 0;
    int max_health = 0;
    Ticks last_hit = -1;  ///< the tick on which a hostile shot last struck it, harmed or not; -1 for never
    int damage_dealt = 0; ///< to the other side, in all
    Ticks mercy = 0;
    Ticks shield = 0;
    Ticks rapid_fire = 0;

    Mount gun;
    Mount launcher;
    Mount mines;
    Mount flares;
    /// A picked-up weapon. It takes the missile button for as long as it has rounds.
    Mount special;
    /// Its missiles' variation. A copy foretells the next launch exactly.
    Random launch_random;
    BoostState boost;
    Id lock = Id::none;

    Id repairing = Id::none;
    Ticks repair_progress = 0;

    Id mounted_on = Id::none;
    Vec2 mount_offset; ///< x forward and y to the right of the carrier's hull
    int living_parts = 0;

    bool alive() const { return health > 0; }
    float radius() const { return kind->radius; }
    bool is_part() const { return mounted_on != Id::none; }
    /// It drives under its own power.
    bool mobile() const { return kind->speed > 0 && !is_part(); }
    bool shielded() const { return shield > 0 || living_parts > 0; }
    bool marked() const { return placement != nullptr && placement->marked; }
    const Mount& missile_mount() const { return special.weapon != nullptr ? special : launcher; }
    std::array<const Mount*, 5> mounts() const { return {&gun, &launcher, &mines, &flares, &special}; }
};

inline int wounds_of(const Tank& tank) {
    return tank.max_health - tank.health;
}

} // namespace ib::sim
