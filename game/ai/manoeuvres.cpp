#include "ai/manoeuvres.hpp"

#include "ai/driver.hpp"
#include "ai/places.hpp"

// Each manoeuvre returns true if it has taken charge of the tank. `manoeuvre` lists them by urgency.

namespace ib::ai {
namespace {

/// Tiles left between hulls by a tank that has closed right in.
constexpr float closest_approach = 0.6F;
constexpr float search_pace = 0.6F;
constexpr float circle_stride = 2.2F; // tiles round the ring
/// An escort sets off again once it is this many tiles from its station.
constexpr float station_slack = 1.5F;

constexpr Seconds flank_time = 1.2F;
/// A slot is not worth a path of more than this many times the straight distance.
constexpr float longest_detour = 1.8F;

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
    journey.wanted_pace = search_pace;
    if (journey.errand != Errand::search || journey.route.finished() || journey.strayed) {
        const auto point = wander_point(crew);
        point ? dart(crew, Errand::search, *point) : halt(crew, Errand::search);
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

/// The nearest fighting friend; for a mender, any who is hurt comes first.
const sim::Tank* ward_of(const Crew& crew) {
    const float reach = crew.tuning().escort_range;
    const sim::Tank* ward = nullptr;
    float least = 0;
    for (const sim::Tank& other : crew.world.tanks) {
        if (other.team != crew.tank.team || other.id == crew.tank.id || other.mounted_on != Id::none) {
            continue;
        }
        const bool needy = crew.tank.kind->repair.amount > 0 && other.health < other.max_health;
        const bool worth_guarding = other.kind->mind.movement == Movement::advance &&
                                    (!other.kind->mind.ignores_player || other.marked());
        const float range = distance(crew.tank.position, other.position);
        const float score = range - (needy ? reach : 0);
        if (range <= reach && (needy || worth_guarding) && (ward == nullptr || score < least)) {
            ward = &other;
            least = score;
        }
    }
    return ward;
}

bool escort(Crew& crew) {
    const sim::Tank* ward = crew.traits().movement == Movement::escort ? ward_of(crew) : nullptr;
    if (ward == nullptr) {
        return false;
    }
    const float gap = ward->radius() + crew.tank.radius() + crew.tuning().escort_gap;
    const Vec2 lee = ward->position + normalized(ward->position - crew.mind.senses.last_known) * gap;
    const auto wall = crew.world.terrain.cast(ward->position, lee);
    const Vec2 station = wall ? wall->point : lee;
    if (crew.mind.journey.route.finished() && distance(crew.tank.position, station) < station_slack &&
        crew.world.terrain.clear_between(crew.tank.position, ward->position)) {
        halt(crew, Errand::escort);
        return true;
    }
    return travel(crew, Errand::escort, station);
}

bool circle(Crew& crew) {
    Mind& mind = crew.mind;
    const float radius = std::max(crew.stop_range(), 1.0F);
    const float slack = mind.journey.errand == Errand::circle ? circle_stride : circle_stride / 3;
    if (crew.traits().movement != Movement::circle || !mind.senses.in_sight ||
        mind.senses.range > radius + slack) {
        return false;
    }
    const Vec2 outwards = normalized(crew.tank.position - mind.senses.last_known);
    const auto try_way = [&](float orbit, float drift) {
        // Round the target, and in or out towards the ring.
        const float inwards = std::clamp(
            (mind.senses.range - radius + circle_stride * circle_stride / (2 * radius)) / circle_stride +
                drift,
            -1.5F, 1.5F);
        const Vec2 point = crew.tank.position +
                           normalized(perpendicular(outwards) * orbit - outwards * inwards) * circle_stride;
        const bool clear = nav::clear_way(crew.grid(), crew.hull(), crew.tank.position, point) &&
                           crew.world.terrain.clear_between(point, mind.senses.last_known);
        if (clear) {
            mind.orbit = orbit;
            dart(crew, Errand::circle, point);
        }
        return clear;
    };
    const bool under_way =
        mind.journey.errand == Errand::circle && !mind.journey.route.finished() && !mind.journey.strayed;
    if (try_way(mind.orbit, 0) || try_way(mind.orbit, 0.5F) || under_way) {
        return true;
    }
    if (mind.senses.range > radius) {
        return false; // there may be more room farther in
    }
    if (try_way(-mind.orbit, 0) || try_way(-mind.orbit, 0.5F)) {
        return true;
    }
    const auto point = wander_point(crew); // hemmed in, it dashes anywhere rather than stand
    if (point) {
        dart(crew, Errand::circle, *point);
    }
    return point.has_value();
}

bool hold_ground(Crew& crew) {
    const Mind& mind = crew.mind;
    const float gap = mind.senses.range - crew.tank.radius() - crew.target().radius();
    const bool stopped = mind.journey.errand == Errand::none;
    const bool touching = gap < closest_approach * (stopped ? 2 : 1) &&
                          crew.world.terrain.clear_between(crew.tank.position, mind.senses.last_known);
    // One that fights from a distance stops as soon as it has its shot, whichever state it has yet to leave.
    const bool placed = mind.close && crew.now() >= mind.manners.pressed_until && mind.senses.has_shot &&
                        !mind.senses.friend_in_way &&
                        (mind.tactic == Tactic::approach || crew.traits().stop_share > 0.5F ||
                         crew.traits().movement == Movement::escort);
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
    mind.next_flank = crew.now() + to_ticks(flank_time);
    if (!travel(crew, Errand::flank, *mind.slot) || journey.route.finished()) {
        return false;
    }
    const auto ahead = journey.route.ahead();
    const bool turns_back =
        mind.manners.speed > 0 && dot(ahead.front() - crew.tank.position, mind.manners.way) < 0;
    return !turns_back &&
           static_cast<float>(ahead.size()) < longest_detour * distance(crew.tank.position, *mind.slot);
}

} // namespace

void manoeuvre(Crew& crew) {
    Journey& journey = crew.mind.journey;
    journey.wanted_pace = 1;
    if (take_cover(crew) || stand_and_shoot(crew) || hunt_lost_target(crew) || keep_distance(crew) ||
        escort(crew) || circle(crew) || hold_ground(crew) || flank(crew)) {
        return;
    }

    if (crew.mind.tactic == Tactic::approach_shoot && !crew.reckless() &&
        crew.traits().movement != Movement::circle) {
        journey.wanted_pace = crew.band().speed;
    }
    chase(crew);
}

} // namespace ib::ai
