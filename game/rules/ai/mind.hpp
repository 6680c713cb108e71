#pragma once

#include "base/core/id.hpp"
#include "base/core/random.hpp"
#include "content/kinds/tank_kind.hpp"
#include "rules/nav/route.hpp"

#include <array>
#include <optional>

// What one enemy carries from tick to tick. Times are ticks of the battle's clock.

namespace ib::ai {

inline constexpr Ticks long_ago = -1'000'000;

enum class Awareness : std::uint8_t {
    unaware,
    contact,   ///< it sees or hears its target now
    pursuing,  ///< making for where the target last was
    searching, ///< looking about there
};

/// The face of a wall, along a grid line, that a shell can be banked off.
struct Mirror {
    bool upright = false; ///< the line is x = `at`; otherwise y = `at`
    float at = 0;

    Vec2 image_of(Vec2 point) const {
        return upright ? Vec2{2 * at - point.x, point.y} : Vec2{point.x, 2 * at - point.y};
    }
};

struct Senses {
    Awareness awareness = Awareness::unaware;
    Ticks since = 0; ///< when `awareness` last changed
    Id target = Id::none;
    Vec2 last_known;
    float range = 0;

    bool in_range = false;  ///< in contact, and within `attack_range`
    bool in_sight = false;  ///< in range, with no wall between
    bool has_shot = false;  ///< in range, and its main attack has a way there
    bool breaching = false; ///< its shot is at a wall that shelters the base
    bool friend_in_way = false;
    std::optional<Mirror> mirror; ///< if the shot is a ricochet

    Ticks noticed_at = long_ago;
    Ticks shot_since = long_ago;
    Ticks hit_felt = -1; ///< the tank's `last_hit`, as of its last thought
    bool just_hit = false;
};

/// Why a tank is driving.
enum class Errand : std::uint8_t {
    none,
    route,
    wander,
    roam,
    chase,
    pursue,
    search,
    flank,
    circle,
    escort,
    retreat,
    cover,
    give_way,
};
constexpr auto names_of(Errand /*tag*/) {
    return name_list("none", "route", "wander", "roam", "chase", "pursue", "search", "flank", "circle",
                     "escort", "retreat", "cover", "give_way");
}

struct Journey {
    Errand errand = Errand::none;
    nav::Route route;
    Vec2 goal;
    Ticks planned_at = long_ago;
    int revision = 0;     ///< of the grid that it was planned on
    bool strayed = false; ///< pushed off its route
    Ticks until = 0;      ///< when an errand that is timed ends
    float wanted_pace = 0;
    float pace = 0; ///< follows `wanted_pace`
};

/// How a tank stands with the friends around it.
struct Manners {
    // What it would do with the road to itself.
    Vec2 waypoint;
    Vec2 way;        ///< towards the waypoint, of length 1
    float speed = 0; ///< 0 if it is parked

    std::optional<Vec2> swerve; ///< the way round a friend
    float side = 0;             ///< that it is passing on: 1 right, -1 left, 0 neither
    float brake = 1;            ///< the share of its pace that the friend ahead leaves it
    Ticks queued_until = 0;     ///< stuck behind friends who have stopped
    Ticks pressed_until = 0;    ///< a friend is stuck behind it
    Ticks shoving_until = 0;
    Ticks next_request = 0; ///< before which it asks nobody to make way
    Id yielding_to = Id::none;
    Id rank = Id::none; ///< the lower goes first. A tank that is making way borrows the other's
    Vec2 milestone;     ///< where it was when it last made headway
    Ticks milestone_at = 0;
};

/// Where its patrol has got to.
struct Tour {
    std::size_t next_stop = 0;
    std::array<std::optional<Vec2>, 3> recent; ///< where it has roamed to, newest first
    bool sightseeing = false;                  ///< bound for a point of interest
};

struct Aim {
    Vec2 target_velocity; ///< as the crew judges it, a reaction time behind the truth
    float error = 0;      ///< -1 to 1, drawn afresh for each shot
    bool with_launcher = false;
    Vec2 ram_line;
};

/// One spell of one tactic, which ends as a success or a failure.
struct Trial {
    Ticks began = 0;
    int damage_dealt = 0; ///< the tank's total when it began
};

struct Mind {
    Id id = Id::none;
    const TankKind* kind = nullptr;
    Random random;

    Tactic tactic = Tactic::patrol;
    Ticks tactic_since = 0;
    bool close = false; ///< within the range at which it stops

    Senses senses;
    Journey journey;
    Manners manners;
    Tour tour;
    Aim aim;
    Trial trial;
    std::size_t school = 0; ///< whose tactic weights it shares

    std::optional<Vec2> slot; ///< in a squad
    bool flanking = false;    ///< not yet round to its slot's side of the player
    float orbit = 1;          ///< 1 circles clockwise, -1 the other way
    Ticks next_flank = 0;
    Ticks next_cover = 0;
};

} // namespace ib::ai
