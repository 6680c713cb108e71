#include "rules/ai/manoeuvres/patrol.hpp"

#include "rules/ai/driving/driver.hpp"
#include "rules/ai/manoeuvres/places.hpp"

namespace ib::ai {
namespace {

/// A convoy's route ends at the exit, whether or not the level says so.
std::optional<Vec2> stop_number(const Crew& crew, std::size_t number) {
    const std::vector<Tile>& stops = crew.tank.placement->patrol;
    const Objective& objective = crew.world.level.objective;
    const bool loops = crew.traits().loops_route;
    if (!stops.empty() && (loops || number < stops.size())) {
        return centre_of(stops[number % stops.size()], crew.hull().size);
    }
    if (!loops && number == stops.size() && crew.tank.marked() &&
        site_of(objective.goal) == Site::convoy_exit) {
        return centre_of(objective.at);
    }
    return std::nullopt;
}

void wander(Crew& crew) {
    Journey& journey = crew.mind.journey;
    if (journey.errand == Errand::wander && crew.now() < journey.until && !journey.strayed) {
        return;
    }
    journey.until =
        crew.now() + to_ticks(crew.tuning().wander_interval * crew.mind.random.between(0.8F, 1.2F));
    if (const auto point = wander_point(crew)) {
        dart(crew, Errand::wander, *point);
    } else {
        halt(crew, Errand::wander);
    }
}

/// True while the present leg, or the pause at its end, lasts.
bool keep_roaming(Crew& crew) {
    Journey& journey = crew.mind.journey;
    Tour& tour = crew.mind.tour;
    if (journey.errand != Errand::roam || crew.now() >= journey.until) {
        return journey.errand == Errand::wander && crew.now() < journey.until;
    }
    if (!journey.route.finished()) {
        return travel(crew, Errand::roam, journey.goal);
    }
    if (tour.sightseeing) {
        journey.until = std::min(journey.until, crew.now() + to_ticks(crew.tuning().roam_pause));
    }
    return tour.sightseeing;
}

void roam(Crew& crew) {
    if (keep_roaming(crew)) {
        return;
    }
    Tour& tour = crew.mind.tour;
    auto point =
        crew.mind.random.chance(crew.tuning().interest_chance) ? interesting_point(crew) : std::nullopt;
    tour.sightseeing = point.has_value();
    if (!point) {
        point = roam_point(crew);
    }
    // Even a failed choice ages the list, or a tank with few places to go would never return to them.
    std::shift_right(tour.recent.begin(), tour.recent.end(), 1);
    tour.recent.front() = point;
    if (point && travel(crew, Errand::roam, *point)) {
        crew.mind.journey.until = crew.now() + to_ticks(crew.tuning().roam_timeout);
    } else {
        wander(crew);
    }
}

} // namespace

bool follow_route(Crew& crew) {
    Journey& journey = crew.mind.journey;
    std::size_t& number = crew.mind.tour.next_stop;
    if (crew.tank.placement == nullptr || !stop_number(crew, 0)) {
        return false;
    }
    const bool under_way = journey.errand == Errand::route;
    if (under_way && !journey.route.finished() && !journey.strayed) {
        return true;
    }
    if (under_way && journey.route.finished()) {
        ++number;
    }
    halt(crew);
    const auto stop = stop_number(crew, number);
    if (stop && nav::clear_way(crew.grid(), crew.hull(), crew.tank.position, *stop)) {
        dart(crew, Errand::route, *stop);
    } else if (stop && !travel(crew, Errand::route, *stop) && crew.traits().loops_route &&
               !crew.roads.busy()) {
        ++number; // a patrol skips a stop that is cut off; a convoy waits for the way to open
    }
    return true;
}

void patrol(Crew& crew) {
    crew.mind.journey.wanted_pace = crew.traits().patrol_pace;
    if (follow_route(crew)) {
        return;
    }
    switch (crew.traits().idle) {
    case Idling::stand: halt(crew); break;
    case Idling::wander: wander(crew); break;
    case Idling::roam: roam(crew); break;
    }
}

} // namespace ib::ai
