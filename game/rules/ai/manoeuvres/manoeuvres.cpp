#include "rules/ai/manoeuvres/manoeuvres.hpp"

#include "rules/ai/driving/driver.hpp"
#include "rules/ai/manoeuvres/circling.hpp"
#include "rules/ai/manoeuvres/escorting.hpp"
#include "rules/ai/manoeuvres/places.hpp"

namespace ib::ai {
namespace {

bool take_cover(Crew& crew) {
    Mind& mind = crew.mind;
    Journey& journey = mind.journey;
    const MindTuning& tuning = crew.tuning();
    if (crew.traits().wounded != Nerve::cover || !crew.world.difficulty.cover || !crew.wounded()) {
        return false;
    }
    if (journey.errand == Errand::cover && crew.now() < journey.until) {
        if (journey.route.finished()) {
            journey.until = std::min(journey.until, crew.now() + to_ticks(tuning.cover_time));
            return !mind.senses.in_sight; // found out, it fights
        }
        return travel(crew, Errand::cover, journey.goal);
    }
    if (crew.now() < mind.next_cover) {
        return false;
    }
    const auto place = cover_from(crew, mind.senses.last_known);
    journey.until = crew.now() + to_ticks(2 * tuning.cover_time);
    mind.next_cover = crew.now() + to_ticks(tuning.cover_time + tuning.cover_rest);
    return place && travel(crew, Errand::cover, *place);
}

bool hunt_lost_target(Crew& crew) {
    const Senses& senses = crew.mind.senses;
    Journey& journey = crew.mind.journey;
    if (senses.awareness == Awareness::contact) {
        return false;
    }
    if (senses.awareness == Awareness::pursuing) {
        if (!travel(crew, Errand::pursue, senses.last_known) && !crew.roads.busy()) {
            journey.errand = Errand::pursue; // with no way there, the end of its last path must do
        }
        return true;
    }
    journey.wanted_pace = crew.tuning().search_pace;
    if (journey.errand != Errand::search || journey.route.finished() || journey.strayed) {
        if (const auto point = wander_point(crew)) {
            dart(crew, Errand::search, *point);
        } else {
            halt(crew, Errand::search);
        }
    }
    return true;
}

bool keep_distance(Crew& crew) {
    const Senses& senses = crew.mind.senses;
    const Journey& journey = crew.mind.journey;
    if (journey.errand == Errand::retreat && !journey.route.finished() && !journey.strayed) {
        return true;
    }
    const auto point = senses.in_sight && senses.range < crew.traits().keep_range
                           ? retreat_from(crew, senses.last_known)
                           : std::nullopt;
    if (point) {
        dart(crew, Errand::retreat, *point);
    }
    return point.has_value();
}

bool hold_ground(Crew& crew) {
    const Mind& mind = crew.mind;
    const float gap = mind.senses.range - crew.tank.radius() - crew.target().radius();
    const bool stopped = mind.journey.errand == Errand::none;
    const bool touching = gap < crew.tuning().closest_approach * (stopped ? 2 : 1) &&
                          crew.world.terrain.clear_between(crew.tank.position, mind.senses.last_known);
    // One that fights from a distance stops as soon as it has its shot, whichever state it has yet to leave.
    const bool placed =
        mind.close && crew.now() >= mind.manners.pressed_until && mind.senses.has_shot &&
        !mind.senses.friend_in_way &&
        (mind.tactic == Tactic::approach || crew.stands_off() || crew.traits().movement == Movement::escort);
    if (touching || placed) {
        halt(crew);
    }
    return touching || placed;
}

bool stand_and_shoot(Crew& crew) {
    if (crew.mind.tactic == Tactic::turn_shoot) {
        halt(crew);
    }
    return crew.mind.tactic == Tactic::turn_shoot;
}

/// A slot moves with the player, so a tank commits to where it is for a while. It never turns back for one.
bool flank(Crew& crew) {
    Mind& mind = crew.mind;
    Journey& journey = mind.journey;
    if (crew.now() < mind.next_flank) {
        return journey.errand == Errand::flank && !journey.route.finished() &&
               travel(crew, Errand::flank, journey.goal);
    }
    if (!mind.slot || !mind.flanking) {
        return false;
    }
    mind.next_flank = crew.now() + to_ticks(crew.tuning().flank_time);
    if (!travel(crew, Errand::flank, *mind.slot) || journey.route.finished()) {
        return false;
    }
    const auto ahead = journey.route.ahead();
    const bool turns_back =
        mind.manners.speed > 0 && dot(ahead.front() - crew.tank.position, mind.manners.way) < 0;
    return !turns_back && static_cast<float>(ahead.size()) <
                              crew.tuning().longest_detour * distance(crew.tank.position, *mind.slot);
}

bool close_in(Crew& crew) {
    if (crew.mind.tactic == Tactic::approach_shoot && !crew.reckless() &&
        crew.traits().movement != Movement::circle) {
        crew.mind.journey.wanted_pace = crew.band().speed;
    }
    chase(crew);
    return true;
}

/// The most urgent first. Each returns true if it has taken charge of the tank.
constexpr std::array manoeuvres{
    take_cover,       // when wounded
    stand_and_shoot,  // in turn_shoot
    hunt_lost_target, // when out of touch
    keep_distance,    // with a keep_range
    escort,           // by its `movement`
    circle,           // by its `movement`
    hold_ground,      // when it is near enough
    flank,            // in a squad
    close_in,         // otherwise
};

} // namespace

void manoeuvre(Crew& crew) {
    crew.mind.journey.wanted_pace = 1;
    for (const auto takes_charge : manoeuvres) {
        if (takes_charge(crew)) {
            return;
        }
    }
}

} // namespace ib::ai
