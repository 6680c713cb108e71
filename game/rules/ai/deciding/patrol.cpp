#include "rules/ai/deciding/deciding.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/ai/driving/places.hpp"

namespace ib::ai {
namespace {

/// A convoy's route ends at the exit, whether or not the level says so.
std::optional<Vec2> stop_number(const Agent& agent, std::size_t number) {
    const std::vector<Tile>& stops = agent.tank.placement->patrol;
    const Objective& objective = agent.world.level.objective;
    const bool loops = agent.traits().loops_route;
    if (!stops.empty() && (loops || number < stops.size())) {
        return centre_of(stops[number % stops.size()], agent.hull().size);
    }
    if (!loops && number == stops.size() && agent.tank.marked() &&
        site_of(objective.goal) == Site::convoy_exit) {
        return centre_of(objective.at);
    }
    return std::nullopt;
}

void wander(Agent& agent) {
    DrivingState& journey = agent.mind.journey;
    if (journey.errand == DrivingReason::wander && agent.now() < journey.until && !journey.strayed) {
        return;
    }
    journey.until =
        agent.now() + to_ticks(agent.tuning().wander_interval * agent.mind.random.between(0.8F, 1.2F));
    if (!drive_straight(agent, DrivingReason::wander, wander_point(agent))) {
        halt(agent, DrivingReason::wander);
    }
}

/// True while the present leg, or the pause at its end, lasts.
bool keep_roaming(Agent& agent) {
    DrivingState& journey = agent.mind.journey;
    PatrolState& patrol = agent.mind.patrol;
    if (journey.errand != DrivingReason::roam || agent.now() >= journey.until) {
        return journey.errand == DrivingReason::wander && agent.now() < journey.until;
    }
    if (!journey.route.finished()) {
        return travel(agent, DrivingReason::roam, journey.goal);
    }
    if (patrol.sightseeing) {
        journey.until = std::min(journey.until, agent.now() + to_ticks(agent.tuning().roam_pause));
    }
    return patrol.sightseeing;
}

void roam(Agent& agent) {
    if (keep_roaming(agent)) {
        return;
    }
    PatrolState& patrol = agent.mind.patrol;
    auto point =
        agent.mind.random.chance(agent.tuning().interest_chance) ? interesting_point(agent) : std::nullopt;
    patrol.sightseeing = point.has_value();
    if (!point) {
        point = roam_point(agent);
    }
    // Even a failed choice ages the list, or a tank with few places to go would never return to them.
    std::shift_right(patrol.recent.begin(), patrol.recent.end(), 1);
    patrol.recent.front() = point;
    if (point && travel(agent, DrivingReason::roam, *point)) {
        agent.mind.journey.until = agent.now() + to_ticks(agent.tuning().roam_timeout);
    } else {
        wander(agent);
    }
}

} // namespace

bool follow_route(Agent& agent) {
    DrivingState& journey = agent.mind.journey;
    std::size_t& number = agent.mind.patrol.next_stop;
    if (agent.tank.placement == nullptr || !stop_number(agent, 0)) {
        return false;
    }
    const bool under_way = journey.errand == DrivingReason::route;
    if (under_way && !journey.route.finished() && !journey.strayed) {
        return true;
    }
    if (under_way && journey.route.finished()) {
        ++number;
    }
    halt(agent);
    const auto stop = stop_number(agent, number);
    if (stop && nav::clear_way(agent.grid(), agent.hull(), agent.tank.position, *stop)) {
        drive_straight(agent, DrivingReason::route, stop);
    } else if (stop && !travel(agent, DrivingReason::route, *stop) && agent.traits().loops_route &&
               !agent.paths.busy()) {
        ++number; // a patrol skips a stop that is cut off; a convoy waits for the way to open
    }
    return true;
}

void patrol(Agent& agent) {
    agent.mind.journey.wanted_pace = agent.traits().patrol_pace;
    if (follow_route(agent)) {
        return;
    }
    switch (agent.traits().idle) {
    case Idling::stand: halt(agent); break;
    case Idling::wander: wander(agent); break;
    case Idling::roam: roam(agent); break;
    }
}

} // namespace ib::ai
