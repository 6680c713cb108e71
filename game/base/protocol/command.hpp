#pragma once

#include "base/core/vec2.hpp"

#include <cstdint>
#include <optional>

namespace ib {

/// A point in the world, in 256ths of a tile.
struct AimPoint {
    std::int32_t x = 0;
    std::int32_t y = 0;

    static AimPoint at(Vec2 point);
    Vec2 point() const;

    friend bool operator==(AimPoint, AimPoint) = default;
};

/// All that a driver, human or not, tells one tank in one tick. It holds whole numbers only,
/// so what the rules see is exactly what a file can store.
struct Command {
    /// Screen directions, from -127 to 127.
    std::int8_t drive_x = 0;
    std::int8_t drive_y = 0;
    /// With none, the turret tracks the locked target, or stays as it is.
    std::optional<AimPoint> aim;

    // Triggers. A weapon with a wind-up fires only if its trigger is held throughout.
    bool fire = false;
    bool missile = false;
    bool mine = false;
    bool flare = false;
    bool boost = false;

    // Presses: each acts on every tick that carries it.
    bool lock = false;
    /// Locks the target nearest that point, where `lock` takes the next by distance.
    std::optional<AimPoint> lock_at;
    bool unlock = false;
    /// Takes that one of the upgrades on offer, counting from 1. 0 takes none.
    std::uint8_t choice = 0;

    /// Asks for the missile's predicted arc in the frame. It never changes the battle.
    bool preview = false;

    /// A length of 1 or more is full speed.
    void set_drive(Vec2 throttle);
    void set_aim(Vec2 point) { aim = AimPoint::at(point); }

    /// No longer than 1, so diagonals are no faster.
    Vec2 drive() const;
    std::optional<Vec2> aim_point() const { return aim ? std::optional(aim->point()) : std::nullopt; }

    friend bool operator==(const Command&, const Command&) = default;
};

} // namespace ib
