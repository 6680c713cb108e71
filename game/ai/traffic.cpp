#include "ai/traffic.hpp"

#include "ai/giving_way.hpp"

#include <utility>

namespace ib::ai {
namespace {

// Distances are tiles.
constexpr float berth = 0.12F;         ///< left between hulls in passing
constexpr float following_gap = 0.15F; ///< behind a friend, at which it has stopped altogether
constexpr float easing_gap = 0.45F;    ///< beyond that, over which it slows
constexpr float shortest_swerve = 0.5F;
constexpr float headway = 0.4F;
/// A friend going its way at less than this share of its own speed is overtaken.
constexpr float dawdling = 0.45F;
constexpr Seconds queue_time = 0.8F;
constexpr Seconds shove_time = 0.7F;

struct Traffic {
    Crew& crew;
    const Neighbours& neighbours;
    std::span<Mind> minds;

    Crew crew_of(std::size_t index) const {
        return {crew.world, crew.world.tanks[index], minds[index], crew.roads};
    }
};

/// How far `tank` can go that way before it touches `other`, if it ever would.
std::optional<float> run_before(const sim::Tank& tank, Vec2 way, const sim::Tank& other) {
    const Vec2 offset = other.position - tank.position;
    const float hulls = tank.radius() + other.radius();
    const float spare = hulls * hulls - cross(way, offset) * cross(way, offset);
    return dot(way, offset) > 0 && spare > 0 ? std::optional(dot(way, offset) - std::sqrt(spare))
                                             : std::nullopt;
}

struct Blocker {
    std::size_t index = 0;
    float run = 0;
};

std::optional<Blocker> first_in_the_way(const Traffic& traffic, Vec2 way, float reach) {
    const sim::Tank& tank = traffic.crew.tank;
    std::optional<Blocker> first;
    traffic.neighbours.for_each_near(
        tank.position + way * (reach / 2), reach / 2 + tank.radius(), [&](std::size_t index) {
            const auto run = run_before(tank, way, traffic.crew.world.tanks[index]);
            if (run && *run < (first ? first->run : reach)) {
                first = Blocker{index, *run};
            }
        });
    return first;
}

bool is_queued(const Crew& crew) {
    return crew.now() < crew.mind.manners.queued_until;
}

bool goes_first(const Crew& crew, const Crew& other) {
    if (crew.mind.manners.yielding_to == other.tank.id || other.mind.manners.yielding_to == crew.tank.id) {
        return other.mind.manners.yielding_to == crew.tank.id;
    }
    return std::pair(crew.mind.manners.rank, crew.tank.id) <
           std::pair(other.mind.manners.rank, other.tank.id);
}

void trail(Crew& crew, float run) {
    crew.mind.manners.brake = std::clamp((run - following_gap) / easing_gap, 0.0F, 1.0F);
}

enum class Passing : std::uint8_t { possible, crowded, walled };

Passing go_round(const Traffic& traffic, const sim::Tank& other, Vec2 way, float last_side) {
    Crew& crew = traffic.crew;
    const Vec2 here = crew.tank.position;
    const float range = distance(here, other.position);
    const Vec2 towards = normalized(other.position - here);
    const float clearance = crew.tank.radius() + other.radius() + berth;
    const float sine = clearance / std::max(range, clearance);
    const float cosine = std::sqrt(1 - sine * sine);
    // It keeps to the side that it has chosen. Head on, both keep right.
    const float nearer_side = cross(towards, way) < -0.05F ? -1 : 1;
    const float first_side = last_side != 0 ? last_side : nearer_side;

    Passing passing = Passing::walled;
    for (const float side : {first_side, -first_side}) {
        const Vec2 tangent = towards * cosine + perpendicular(towards) * (side * sine);
        const Vec2 abreast = other.position + perpendicular(way) * (side * clearance);
        if (!nav::clear_way(crew.grid(), crew.hull(), here,
                            here + tangent * std::max(range * cosine, shortest_swerve)) ||
            !nav::clear_way(crew.grid(), crew.hull(), other.position, abreast)) {
            continue;
        }
        if (first_in_the_way(traffic, tangent, shortest_swerve)) {
            passing = Passing::crowded;
            if (last_side != 0) {
                break; // doubling back would only dither
            }
            continue;
        }
        crew.mind.manners.swerve = tangent;
        crew.mind.manners.side = side;
        return Passing::possible;
    }
    return passing;
}

/// True if one of the two is now on its way to a lay-by.
bool settle_who_yields(Crew& crew, Crew& other, bool parked) {
    if (crew.now() < crew.mind.manners.next_request) {
        return false;
    }
    crew.mind.manners.next_request = crew.now() + to_ticks(crew.tuning().patience);
    if (parked) {
        return make_way(other, crew);
    }
    return goes_first(crew, other) ? make_way(other, crew) || make_way(crew, other)
                                   : make_way(crew, other) || make_way(other, crew);
}

void deal_with(const Traffic& traffic, Blocker blocker, Vec2 way, float last_side) {
    Crew& crew = traffic.crew;
    Crew other = traffic.crew_of(blocker.index);
    const Vec2 others_intent = is_queued(other) ? Vec2{} : other.mind.manners.intent;
    const bool parked = others_intent == Vec2{};
    const bool oncoming = dot(normalized(others_intent), way) < -0.5F;
    const bool slow = dot(normalized(others_intent), way) > 0.7F &&
                      length(others_intent) < dawdling * length(crew.mind.manners.intent);

    if (!parked && !oncoming && !slow) {
        const bool mutual = run_before(other.tank, normalized(others_intent), crew.tank).has_value();
        if (!mutual || !goes_first(crew, other)) {
            trail(crew, blocker.run);
        }
        return;
    }
    const Passing passing = go_round(traffic, other.tank, way, last_side);
    const bool immovable = parked && other.traits().ignores_player && !is_queued(other);
    if (passing == Passing::possible || immovable) {
        return; // what will not move for itself gets pushed
    }
    trail(crew, blocker.run);
    const bool in_hand = other.mind.manners.yielding_to == crew.tank.id && !parked;
    const bool must_settle = passing == Passing::walled && !slow && !in_hand &&
                             !(is_queued(other) && dot(other.mind.manners.intent, way) > 0);
    if (!(must_settle && settle_who_yields(crew, other, other.mind.manners.intent == Vec2{})) && parked &&
        blocker.run < easing_gap) {
        crew.mind.manners.queued_until = crew.now() + to_ticks(queue_time);
        crew.mind.manners.brake = 0;
    }
}

/// Politeness can deadlock, as when three tanks each wait for the next. A shove always breaks that.
bool has_lost_patience(Crew& crew) {
    Manners& manners = crew.mind.manners;
    if (manners.intent == Vec2{} || is_queued(crew) ||
        length_squared(crew.tank.position - manners.milestone) > headway * headway) {
        manners.milestone = crew.tank.position;
        manners.milestone_at = crew.now();
    } else if (crew.elapsed(manners.milestone_at, crew.tuning().patience)) {
        manners.shoving_until = crew.now() + to_ticks(shove_time * crew.mind.random.between(0.5F, 1));
        manners.milestone_at = manners.shoving_until;
    }
    return crew.now() < manners.shoving_until;
}

} // namespace

void mind_the_traffic(Crew& crew, const Neighbours& neighbours, std::span<Mind> minds) {
    Manners& manners = crew.mind.manners;
    nav::Route& route = crew.mind.journey.route;
    const float last_side = std::exchange(manners.side, 0.0F);
    manners.swerve.reset();
    manners.brake = is_queued(crew) ? 0 : 1;
    if (has_lost_patience(crew) || is_queued(crew) || route.finished() || crew.tuning().look_ahead <= 0) {
        return;
    }
    const Traffic traffic{crew, neighbours, minds};
    const Vec2 to_go = route.ahead().front() - crew.tank.position;
    const Vec2 way = normalized(to_go);
    const auto blocker =
        first_in_the_way(traffic, way, std::min(crew.tuning().look_ahead, length(to_go) + following_gap));
    if (!blocker) {
        return;
    }
    const sim::Tank& other = crew.world.tanks[blocker->index];
    const bool goal_is_taken =
        minds[blocker->index].manners.intent == Vec2{} && crew.mind.journey.errand != Errand::chase &&
        distance(route.ahead().back(), other.position) < crew.tank.radius() + other.radius();
    if (goal_is_taken && route.ahead().size() == 1) {
        route.clear(); // this is as near as it gets
    } else {
        deal_with(traffic, *blocker, way, last_side);
    }
}

} // namespace ib::ai
