#include "rules/ai/deciding/deciding.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/ai/driving/places.hpp"

#include <utility>

namespace ib::ai {
namespace {

constexpr float near_post = 1.5F; // tiles

bool repeats_route(const Agent& agent) {
    return agent.traits().loops_route && !agent.is_escorted();
}

/// A convoy's route ends at the exit, whether or not the level says so, and so does an escort's. A trigger's
/// order replaces any route.
std::optional<Vec2> stop_number(const Agent& agent, std::size_t number) {
    if (const std::optional<Tile>& post = agent.world.orders_for(agent.tank).post) {
        return number == 0 ? std::optional(centre_of(*post, agent.hull().size)) : std::nullopt;
    }
    const std::vector<Tile>& stops = agent.tank.placement->patrol;
    const Objective& objective = agent.world.objective();
    const bool loops = repeats_route(agent);
    if (!stops.empty() && (loops || number < stops.size())) {
        return centre_of(stops[number % stops.size()], agent.hull().size);
    }
    if (!loops && number == stops.size() && agent.tank.is_wanted() &&
        site_of(objective.goal) == Site::convoy_exit) {
        return centre_of(objective.at);
    }
    if (agent.tank.is_escort() && victory_in(objective.goal) == Victory::escorts_home &&
        (number == stops.size() || !agent.tank.home)) {
        return centre_of(objective.at);
    }
    return std::nullopt;
}

void follow_player(Agent& agent) {
    const Vec2 here = agent.tank.position;
    const Vec2 player = agent.world.nearest_player(here).position;
    const bool stopped = agent.mind.journey.route.finished();
    const float gap = agent.tuning().follow_gap + (stopped ? agent.tuning().escort_slack : 0);
    agent.mind.journey.wanted_pace = 1;
    if ((distance(here, player) < gap && agent.world.terrain.clear_between(here, player)) ||
        !travel(agent, DrivingReason::follow, player)) {
        halt(agent, DrivingReason::follow);
    }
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
    // An ally's map shows what is in its way, so it looks again whenever that changes.
    const bool wary = agent.tank.is_ally();
    const bool outdated = journey.strayed || (wary && journey.revision != agent.grid().revision());
    if (under_way && !journey.route.finished() && !outdated) {
        return true;
    }
    if (under_way && journey.route.finished()) {
        ++number;
    }
    halt(agent);
    const auto stop = stop_number(agent, number);
    if (stop && nav::clear_way(agent.grid(), agent.hull(), agent.tank.position, *stop,
                               wary ? 1 : nav::highest_cost)) {
        drive_straight(agent, DrivingReason::route, stop);
    } else if (stop && !travel(agent, DrivingReason::route, *stop) && repeats_route(agent) &&
               !agent.paths.busy() && !agent.world.orders_for(agent.tank).post) {
        ++number; // a patrol skips a stop that is cut off; a convoy waits for the way to open
    }
    return true;
}

void wait_for_players(Agent& agent) {
    const Vec2 here = agent.tank.position;
    bool& waiting = agent.mind.patrol.waiting;
    const float range = agent.tuning().wait_range - (waiting ? agent.tuning().range_margin : 0);
    waiting = !agent.mind.journey.route.finished() && !agent.tank.home &&
              distance(here, agent.world.nearest_player(here).position) > range;
}

bool obey_orders(Agent& agent) {
    const sim::Orders& orders = agent.world.orders_for(agent.tank);
    PatrolState& patrol = agent.mind.patrol;
    if (std::exchange(patrol.postings, orders.postings) != orders.postings) {
        patrol.next_stop = 0;
        halt(agent);
    }
    if (!orders.post || patrol.next_stop > 0) {
        return false;
    }
    // Several may be sent to one tile, so near it is enough for one that has a fight on its hands.
    if (agent.mind.tactic != Tactic::patrol &&
        distance(agent.tank.position, centre_of(*orders.post, agent.hull().size)) < near_post) {
        patrol.next_stop = 1;
        return false;
    }
    agent.mind.journey.wanted_pace = agent.traits().ignores_player ? agent.traits().patrol_pace : 1;
    return follow_route(agent);
}

void patrol(Agent& agent) {
    agent.mind.journey.wanted_pace = agent.traits().patrol_pace;
    if (follow_route(agent)) {
        return;
    }
    if (agent.tank.is_ally() && agent.traits().idle != Idling::stand) {
        follow_player(agent);
        return;
    }
    switch (agent.traits().idle) {
    case Idling::stand: halt(agent); break;
    case Idling::wander: wander(agent); break;
    case Idling::roam: roam(agent); break;
    }
}

} // namespace ib::ai
