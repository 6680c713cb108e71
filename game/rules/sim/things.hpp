#pragma once

#include "base/core/id.hpp"
#include "content/kinds/scenery.hpp"
#include "rules/sim/physics.hpp"
#include "rules/sim/shots/ballistics.hpp"
#include "rules/sim/shots/flight.hpp"

// Everything in a battle besides tanks and tiles. A thing that is `spent` leaves at the tick's end.

namespace ib::sim {

/// Who fired a round, and from what.
struct Origin {
    Id family = Id::none;  ///< the shooter, or the boss that it rides on: the round passes through all of it
    Id shooter = Id::none; ///< which gets the credit for a hit
    Team team = Team::neutral;
    const Weapon* weapon = nullptr;
};

struct Shell {
    Id id = Id::none;
    Origin origin;
    Vec2 position;
    Vec2 velocity;
    int bounces_left = 0;
    Ticks life = 0;
    bool spent = false;
};

struct Missile {
    Id id = Id::none;
    Origin origin;
    Flight flight;
    Id target = Id::none; ///< a tank or a flare
    bool spent = false;
};

struct Lob {
    Id id = Id::none;
    Origin origin;
    Trajectory trajectory;
    bool spent = false;
};

struct Mine {
    Id id = Id::none;
    Origin origin;
    Vec2 position;
    Ticks age = 0;
    std::optional<Ticks> fuse; ///< burning once it is tripped
    bool spent = false;

    bool armed() const { return age >= to_ticks(origin.weapon->arming_time); }
};

struct Flare {
    Id id = Id::none;
    Origin origin;
    Vec2 position;
    Vec2 velocity;
    Ticks life = 0;
    bool spent = false;
};

struct Prop {
    Id id = Id::none;
    const PropKind* kind = nullptr;
    std::string wreck_of;
    Body body;
    Vec2 position;
    Degrees angle = 0; ///< only for show
    int health = 0;
    Ticks pinned = 0;
    std::optional<Ticks> fuse; ///< burning once it is broken
    bool spent = false;
};

struct Pickup {
    Id id = Id::none;
    const PickupKind* kind = nullptr;
    Vec2 position;
    bool spent = false;
};

struct Switch {
    Vec2 position;
    std::size_t gate = 0; ///< an index into the level's gates
    bool pressed = false;
};

} // namespace ib::sim
