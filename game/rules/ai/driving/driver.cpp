#include "rules/ai/driving/driver.hpp"

#include "base/core/lowest.hpp"
#include "rules/ai/driving/places.hpp"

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
constexpr float least_grip = 0.1F; // that it allows for

void begin_journey(Agent& agent, DrivingReason errand, Vec2 goal) {
    DrivingState& journey = agent.mind.journey;
    journey.errand = errand;
    journey.goal = goal;
    journey.planned_at = agent.now();
    journey.revision = agent.grid().revision();
    journey.strayed = false;
    journey.route.pull(agent.grid(), agent.tank.position);
}

bool plan_holds(const Agent& agent, DrivingReason errand) {
    const DrivingState& journey = agent.mind.journey;
    return journey.errand == errand && !journey.strayed && journey.revision == agent.grid().revision();
}

/// A command holds whole steps, so a gentle throttle has few courses to choose from, and plain rounding would
/// flick the hull between two of them. This rounds towards the `last` course.
Vec2 steadied(Vec2 throttle, Vec2 last) {
    constexpr float full = std::numeric_limits<decltype(Command::drive_x)>::max();
    const Vec2 steps = throttle * full;
    Lowest<Vec2> best{steps, last == Vec2{} ? 0 : full};
    for (const float x : {std::floor(steps.x), std::ceil(steps.x)}) {
        for (const float y : {std::floor(steps.y), std::ceil(steps.y)}) {
            best.offer({x, y}, std::abs(cross(last, {x, y})));
        }
    }
    return best.thing / full;
}

} // namespace

void halt(Agent& agent, DrivingReason errand) {
    agent.mind.journey.errand = errand;
    agent.mind.journey.route.clear();
}

bool drive_straight(Agent& agent, DrivingReason errand, std::optional<Vec2> goal) {
    if (goal) {
        agent.mind.journey.route.set(agent.hull(), *goal);
        begin_journey(agent, errand, *goal);
    }
    return goal.has_value();
}

bool drive_along(Agent& agent, DrivingReason errand, std::span<const Tile> path) {
    if (!path.empty()) {
        agent.mind.journey.route.set(agent.hull(), path);
        begin_journey(agent, errand, centre_of(path.back(), agent.hull().size));
    }
    return !path.empty();
}

bool travel(Agent& agent, DrivingReason errand, Vec2 goal) {
    const int size = agent.hull().size;
    if (plan_holds(agent, errand) && tile_at(goal, size) == tile_at(agent.mind.journey.goal, size)) {
        return true;
    }
    const auto from = agent.paths.start_tile(agent.tank.position, size);
    const auto to = from ? agent.grid().nearest_connected(*from, goal, size, size) : std::nullopt;
    if (!to || agent.paths.busy()) {
        return false;
    }
    agent.mind.journey.route.set(agent.hull(), agent.paths.path(*from, *to, size));
    begin_journey(agent, errand, goal);
    return true;
}

void chase(Agent& agent) {
    DrivingState& journey = agent.mind.journey;
    const sim::Tank& target = agent.target();
    if (agent.mind.senses.range < open_chase &&
        nav::clear_way(agent.grid(), agent.hull(), agent.tank.position, target.position, 1)) {
        drive_straight(agent, DrivingReason::chase, target.position);
        return;
    }
    if (plan_holds(agent, DrivingReason::chase) &&
        !agent.elapsed(journey.planned_at, agent.tuning().path_interval)) {
        return;
    }
    const int size = agent.hull().size;
    const auto from = agent.paths.start_tile(agent.tank.position, size);
    if (!from) {
        return;
    }
    std::span<const Tile> path = agent.paths.path_to(agent.world, target, *from, size);
    // The shared search ends where a hull fits, which for a large one may be round a corner from the target.
    const bool ends_blind = !path.empty() &&
                            distance(centre_of(path.back(), size), target.position) < open_chase &&
                            size > 1 && !has_good_view(agent, centre_of(path.back(), size), target.position);
    if ((path.empty() || ends_blind) && !agent.paths.busy()) {
        path = agent.paths.path(*from, vantage_on(agent, *from, target.position), size);
    }
    journey.route.set(agent.hull(), path);
    begin_journey(agent, DrivingReason::chase, target.position);
}

void review_route(Agent& agent) {
    DrivingState& journey = agent.mind.journey;
    journey.strayed = !journey.route.pull(agent.grid(), agent.tank.position) || journey.strayed;
}

bool face(const Agent& agent, Vec2 way, Command& command) {
    const bool turning = agent.tank.command.drive() != Vec2{};
    const Degrees error = std::abs(turn_between(agent.tank.hull, heading_of(way)));
    if (error <= facing_tolerance * (turning ? 1 : 2)) {
        return false;
    }
    command.set_drive(normalized(way) * pivot_throttle);
    return true;
}

void drive(Agent& agent, Command& command) {
    const sim::Tank& tank = agent.tank;
    DrivingState& journey = agent.mind.journey;
    TrafficState& traffic = agent.mind.traffic;
    const float blend = agent.tuning().pace_blend * tick_seconds;
    journey.pace += std::clamp(journey.wanted_pace - journey.pace, -blend, blend);

    const bool passing_through =
        journey.errand == DrivingReason::route || journey.errand == DrivingReason::circle;
    // On ice a tank can slide to and fro past a turning. One that has lost time brakes early enough.
    const float grip = agent.single_minded() ? agent.world.terrain.under(tank.position).grip : 1;
    const float braking = passing_through ? 0 : agent.tuning().braking / std::max(grip, least_grip);
    const Vec2 wanted = journey.route.throttle(tank.position, braking) * journey.pace;
    if (journey.route.finished()) {
        traffic.speed = 0;
        const bool has_a_front = tank.kind->armour_arc > 0 || tank.kind->defences.flak_range > 0;
        if (has_a_front && agent.mind.senses.awareness == Awareness::contact) {
            face(agent, agent.mind.senses.last_known - tank.position, command);
        }
        return;
    }
    traffic.waypoint = journey.route.ahead().front();
    traffic.way = normalized(wanted);
    traffic.speed = journey.pace * sim::top_speed(agent.world, tank);
    if (traffic.brake <= 0) {
        return;
    }
    Vec2 way = traffic.swerve.value_or(traffic.way);
    const Degrees turn = turn_between(tank.hull, heading_of(way));
    if (std::abs(turn) > tank.kind->drive_cone && std::abs(turn) <= rolling_turn &&
        tank.kind->hull_rate > 4 * rolling_turn) {
        way = direction(turned_towards(tank.hull, tank.hull + turn, tank.kind->drive_cone));
    }
    command.set_drive(
        steadied(way * std::max(length(wanted) * traffic.brake, slowest_throttle), tank.command.drive()));
}

} // namespace ib::ai
