#pragma once

#include "base/core/id.hpp"
#include "base/core/random.hpp"
#include "content/kinds/tank_kind.hpp"
#include "rules/nav/route.hpp"
#include "rules/sim/shots/sight.hpp"

#include <array>
#include <optional>
#include <string_view>

// What one enemy or ally carries from tick to tick. Times are ticks of the battle's clock.

namespace ib::ai {

inline constexpr Ticks long_ago = -1'000'000;

enum class Awareness : std::uint8_t {
    unaware,
    contact,   ///< it sees or hears its target now
    pursuing,  ///< making for where the target last was
    searching, ///< looking about there
};

struct Senses {
    Awareness awareness = Awareness::unaware;
    Ticks since = 0;      ///< when `awareness` last changed
    Id target = Id::none; ///< its quarry: a tank of the other side
    Ticks target_since = 0;
    Vec2 last_known;
    float range = 0;

    bool in_range = false;  ///< in contact, and within `attack_range`
    bool in_sight = false;  ///< in range, with no wall between
    bool has_shot = false;  ///< in range, and its main attack has a way there
    bool breaching = false; ///< its shot is at a wall that shelters the base
    bool friend_in_way = false;
    std::optional<sim::Mirror> mirror; ///< if the shot is a ricochet

    Ticks noticed_at = long_ago;
    Ticks shot_since = long_ago;
    Ticks hit_felt = -1; ///< the tank's `last_hit`, as of its last thought
    bool just_hit = false;
};

/// Why a tank is driving.
enum class DrivingReason : std::uint8_t {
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
    detour,
    follow,
};
constexpr auto names_of(DrivingReason /*tag*/) {
    return name_list("none", "route", "wander", "roam", "chase", "pursue", "search", "flank", "circle",
                     "escort", "retreat", "cover", "give_way", "detour", "follow");
}

struct DrivingState {
    DrivingReason errand = DrivingReason::none;
    nav::Route route;
    Vec2 goal;
    Ticks planned_at = long_ago;
    int revision = 0;     ///< of the grid that it was planned on
    bool strayed = false; ///< pushed off its route
    Ticks until = 0;      ///< when an errand that is timed ends
    float wanted_pace = 0;
    float pace = 0; ///< follows `wanted_pace`
};

/// How a tank is getting on among the friends around it.
struct TrafficState {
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
struct PatrolState {
    std::size_t next_stop = 0;
    std::array<std::optional<Vec2>, 3> recent; ///< where it has roamed to, newest first
    bool sightseeing = false;                  ///< bound for a point of interest
    bool waiting = false;                      ///< an escort, for a player to catch up
    int postings = 0;                          ///< how many of its orders it has heard
};

struct Aim {
    Vec2 target_velocity; ///< as the mind judges it, a reaction time behind the truth
    float error = 0;      ///< -1 to 1, drawn afresh for each shot
    bool with_launcher = false;
    Vec2 ram_line;
};

/// One spell of one tactic, which ends as a success or a failure.
struct Trial {
    Ticks began = 0;
    int damage_dealt = 0; ///< the tank's total when it began
};

/// A target that sits still, and is not being hit.
struct Stalemate {
    static constexpr Seconds limit = 8; ///< longer than any kind takes between two shots

    Vec2 spot;        ///< where it sits
    Ticks wasted = 0; ///< since a blow last landed on it
    Ticks single_minded_until = 0;
    Ticks next_detour = 0;

    bool pressing() const { return wasted >= to_ticks(limit); }
};

/// What the tanks of one kind have learnt in this battle. They pool it, since few live long.
struct Learning {
    std::string_view kind;
    std::array<float, 4> weights{0.5F, 0.5F, 0.5F, 0.5F}; ///< in the order of `Tactic`

    float weight_of(Tactic tactic) const { return weights[static_cast<std::size_t>(tactic)]; }
};

struct Mind {
    Id id = Id::none;
    const TankKind* kind = nullptr;
    Random random;

    Tactic tactic = Tactic::patrol;
    Ticks tactic_since = 0;
    bool close = false; ///< within the range at which it stops

    Senses senses;
    DrivingState journey;
    TrafficState traffic;
    PatrolState patrol;
    Aim aim;
    Trial trial;
    Stalemate stalemate;
    std::size_t learning = 0; ///< whose tactic weights it shares

    std::optional<Vec2> slot; ///< in a squad
    bool flanking = false;    ///< not yet round to its slot's side of its target
    float orbit = 1;          ///< 1 circles clockwise, -1 the other way
    Ticks next_flank = 0;
    Ticks next_cover = 0;
};

} // namespace ib::ai
