#include "rules/ai/driving/driver.hpp"

#include "rules/ai/manoeuvres/places.hpp"
#include "rules/sim/stats.hpp"

#include <limits>

namespace ib::ai {
namespace {

/// Nearer than this, in tiles, a chaser with open ground ahead needs no path.
constexpr float open_chase = 8;
/// It takes a bend up to this sharp without stopping to turn.
constexpr Degrees rolling_turn = 40;
constexpr Degrees facing_tolerance = 6;
/// Enough throttle to give the tracks a direction, and too little to go anywhere.
constexpr float pivot_throttle = 0.1F;
constexpr float slowest_throttle = 0.12F;

void begin_journey(Crew& crew, Errand errand, Vec2 goal) {
    Journey& journey = crew.mind.journey;
    journey.errand = errand;
    journey.goal = goal;
    journey.planned_at = crew.now();
    journey.revision = crew.grid().revision();
    journey.strayed = false;
    journey.route.pull(crew.grid(), crew.tank.position);
}

bool plan_holds(const Crew& crew, Errand errand) {
    const Journey& journey = crew.mind.journey;
    return journey.errand == errand && !journey.strayed && journey.revision == crew.grid().revision();
}

/// A command holds whole steps, so a gentle throttle has few courses to choose from, and plain rounding would
/// flick the hull between two of them. This rounds towards the `last` course.
Vec2 steadied(Vec2 throttle, Vec2 last) {
    constexpr float full = std::numeric_limits<decltype(Command::drive_x)>::max();
    const Vec2 steps = throttle * full;
    const auto swing_to = [&](Vec2 way) { return std::abs(cross(last, way)); };
    Vec2 best = steps;
    float least = last == Vec2{} ? 0 : full;
    for (const float x : {std::floor(steps.x), std::ceil(steps.x)}) {
        for (const float y : {std::floor(steps.y), std::ceil(steps.y)}) {
            if (swing_to({x, y}) < least) {
                best = {x, y};
                least = swing_to(best);
            }
        }
    }
    return best / full;
}

} // namespace

void halt(Crew& crew, Errand errand) {
    crew.mind.journey.errand = errand;
    crew.mind.journey.route.clear();
}

void dart(Crew& crew, Errand errand, Vec2 goal) {
    crew.mind.journey.route.set(crew.hull(), goal);
    begin_journey(crew, errand, goal);
}

bool travel(Crew& crew, Errand errand, Vec2 goal) {
    const int size = crew.hull().size;
    if (plan_holds(crew, errand) && tile_at(goal, size) == tile_at(crew.mind.journey.goal, size)) {
        return true;
    }
    const auto from = crew.roads.footing(crew.tank.position, size);
    const auto to = from ? crew.grid().nearest_connected(*from, goal, size, size) : std::nullopt;
    if (!to || crew.roads.busy()) {
        return false;
    }
    crew.mind.journey.route.set(crew.hull(), crew.roads.path(*from, *to, size));
    begin_journey(crew, errand, goal);
    return true;
}

void chase(Crew& crew) {
    Journey& journey = crew.mind.journey;
    const sim::Tank& target = crew.target();
    if (crew.mind.senses.range < open_chase &&
        nav::clear_way(crew.grid(), crew.hull(), crew.tank.position, target.position, 1)) {
        dart(crew, Errand::chase, target.position);
        return;
    }
    if (plan_holds(crew, Errand::chase) && !crew.elapsed(journey.planned_at, crew.tuning().path_interval)) {
        return;
    }
    const int size = crew.hull().size;
    const auto from = crew.roads.footing(crew.tank.position, size);
    if (!from) {
        return;
    }
    std::span<const Tile> path = crew.roads.path_to(crew.world, target, *from, size);
    // The shared search ends where a hull fits, which for a large one may be round a corner from the target.
    const bool ends_blind =
        !path.empty() && distance(centre_of(path.back(), size), target.position) < open_chase && size > 1 &&
        !crew.world.terrain.clear_between(centre_of(path.back(), size), target.position);
    if ((path.empty() || ends_blind) && !crew.roads.busy()) {
        path = crew.roads.path(*from, vantage_on(crew, *from, target.position), size);
    }
    journey.route.set(crew.hull(), path);
    begin_journey(crew, Errand::chase, target.position);
}

void review_route(Crew& crew) {
    Journey& journey = crew.mind.journey;
    journey.strayed = !journey.route.pull(crew.grid(), crew.tank.position) || journey.strayed;
}

bool face(const Crew& crew, Vec2 way, Command& command) {
    const bool turning = crew.tank.command.drive() != Vec2{};
    const Degrees error = std::abs(turn_between(crew.tank.hull, heading_of(way)));
    if (error <= facing_tolerance * (turning ? 1 : 2)) {
        return false;
    }
    command.set_drive(normalized(way) * pivot_throttle);
    return true;
}

void drive(Crew& crew, Command& command) {
    const sim::Tank& tank = crew.tank;
    Journey& journey = crew.mind.journey;
    Manners& manners = crew.mind.manners;
    const float blend = crew.tuning().pace_blend * tick_seconds;
    journey.pace += std::clamp(journey.wanted_pace - journey.pace, -blend, blend);

    const bool passing_through = journey.errand == Errand::route || journey.errand == Errand::circle;
    const Vec2 wanted =
        journey.route.throttle(tank.position, passing_through ? 0 : crew.tuning().braking) * journey.pace;
    if (journey.route.finished()) {
        manners.speed = 0;
        if (tank.kind->armour_arc > 0 && crew.mind.senses.awareness == Awareness::contact) {
            face(crew, crew.mind.senses.last_known - tank.position, command);
        }
        return;
    }
    manners.waypoint = journey.route.ahead().front();
    manners.way = normalized(wanted);
    manners.speed = journey.pace * sim::top_speed(crew.world, tank);
    if (manners.brake <= 0) {
        return;
    }
    Vec2 way = manners.swerve.value_or(manners.way);
    const Degrees turn = turn_between(tank.hull, heading_of(way));
    if (std::abs(turn) > tank.kind->drive_cone && std::abs(turn) <= rolling_turn &&
        tank.kind->hull_rate > 4 * rolling_turn) {
        way = direction(turned_towards(tank.hull, tank.hull + turn, tank.kind->drive_cone));
    }
    command.set_drive(
        steadied(way * std::max(length(wanted) * manners.brake, slowest_throttle), tank.command.drive()));
}

} // namespace ib::ai
