#include "base/core/lowest.hpp"
#include "rules/ai/deciding/deciding.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/ai/driving/places.hpp"

namespace ib::ai {
namespace {

bool take_cover(Agent& agent) {
    Mind& mind = agent.mind;
    DrivingState& journey = mind.journey;
    const MindTuning& tuning = agent.tuning();
    if (agent.traits().wounded != WhenHurt::cover || !agent.world.difficulty.cover || !agent.wounded()) {
        return false;
    }
    if (journey.errand == DrivingReason::cover && agent.now() < journey.until) {
        if (journey.route.finished()) {
            journey.until = std::min(journey.until, agent.now() + to_ticks(tuning.cover_time));
            return !mind.senses.in_sight; // found out, it fights
        }
        return travel(agent, DrivingReason::cover, journey.goal);
    }
    if (agent.now() < mind.next_cover) {
        return false;
    }
    const auto place = cover_from(agent, mind.senses.last_known);
    journey.until = agent.now() + to_ticks(2 * tuning.cover_time);
    mind.next_cover = agent.now() + to_ticks(tuning.cover_time + tuning.cover_rest);
    return place && travel(agent, DrivingReason::cover, *place);
}

bool hunt_lost_target(Agent& agent) {
    const Senses& senses = agent.mind.senses;
    DrivingState& journey = agent.mind.journey;
    if (senses.awareness == Awareness::contact) {
        return false;
    }
    if (senses.awareness == Awareness::pursuing) {
        if (!travel(agent, DrivingReason::pursue, senses.last_known) && !agent.paths.busy()) {
            journey.errand = DrivingReason::pursue; // with no way there, the end of its last path must do
        }
        return true;
    }
    journey.wanted_pace = agent.tuning().search_pace;
    if (journey.errand != DrivingReason::search || journey.route.finished() || journey.strayed) {
        if (!drive_straight(agent, DrivingReason::search, wander_point(agent))) {
            halt(agent, DrivingReason::search);
        }
    }
    return true;
}

bool keep_distance(Agent& agent) {
    const Senses& senses = agent.mind.senses;
    const DrivingState& journey = agent.mind.journey;
    if (journey.errand == DrivingReason::retreat && !journey.route.finished() && !journey.strayed) {
        return true;
    }
    return senses.in_sight && senses.range < agent.traits().keep_range &&
           drive_straight(agent, DrivingReason::retreat, retreat_from(agent, senses.last_known));
}

/// The nearest fighting friend; for a mender, any who is hurt comes first.
const sim::Tank* ward_of(const Agent& agent) {
    const float reach = agent.tuning().escort_range;
    // On a winding way to one friend it may pass nearer another, and would turn back and forth between them.
    const DrivingState& journey = agent.mind.journey;
    const bool committed =
        agent.thawed() && journey.errand == DrivingReason::escort && journey.route.ahead().size() > 1;
    const Vec2 from = committed ? journey.goal : agent.tank.position;
    Lowest<const sim::Tank*> ward;
    for (const sim::Tank& other : agent.world.tanks) {
        if (other.team != agent.tank.team || other.id == agent.tank.id || other.is_part() || !other.alive()) {
            continue;
        }
        const bool needy = agent.tank.kind->repair.amount > 0 && wounds_of(other) > 0;
        const bool worth_guarding = other.kind->mind.movement == Movement::advance &&
                                    (!other.kind->mind.ignores_player || other.marked());
        const float range = distance(from, other.position);
        if (range <= reach && (needy || worth_guarding)) {
            ward.offer(&other, range - (needy ? reach : 0));
        }
    }
    return ward.thing;
}

/// Keeps a friend between itself and its target, if it is an escort with someone to guard.
bool escort(Agent& agent) {
    const sim::Tank* ward = agent.traits().movement == Movement::escort ? ward_of(agent) : nullptr;
    if (ward == nullptr) {
        return false;
    }
    const float gap = ward->radius() + agent.tank.radius() + agent.tuning().escort_gap;
    const Vec2 behind = ward->position + normalized(ward->position - agent.mind.senses.last_known) * gap;
    const auto wall = agent.world.terrain.cast(ward->position, behind);
    const Vec2 station = wall ? wall->point : behind;
    if (agent.mind.journey.route.finished() &&
        distance(agent.tank.position, station) < agent.tuning().escort_slack &&
        agent.world.terrain.clear_between(agent.tank.position, ward->position)) {
        halt(agent, DrivingReason::escort);
        return true;
    }
    return travel(agent, DrivingReason::escort, station);
}

/// The most that a stride leans in or out: tiles across the ring for each tile round it.
constexpr float steepest_lean = 1.5F;
/// The further lean inwards that it tries where the ring itself is blocked.
constexpr float inside_line = 0.5F;

float ring_radius(const Agent& agent) {
    return std::max(agent.stop_range(), 1.0F);
}

/// Sets off round the target, and in or out towards the ring. False if that way is blocked or blind.
bool try_stride(Agent& agent, float orbit, float extra_lean) {
    const Senses& senses = agent.mind.senses;
    const Vec2 here = agent.tank.position;
    const float radius = ring_radius(agent);
    const float stride = agent.tuning().circle_stride;
    const float bulge = stride * stride / (2 * radius); // by which a tangent leaves the ring
    const float lean =
        std::clamp((senses.range - radius + bulge) / stride + extra_lean, -steepest_lean, steepest_lean);
    const Vec2 outwards = normalized(here - senses.last_known);
    const Vec2 point = here + normalized(perpendicular(outwards) * orbit - outwards * lean) * stride;
    if (!nav::clear_way(agent.grid(), agent.hull(), here, point) ||
        !agent.world.terrain.clear_between(point, senses.last_known)) {
        return false;
    }
    agent.mind.orbit = orbit;
    return drive_straight(agent, DrivingReason::circle, point);
}

bool try_orbit(Agent& agent, float orbit) {
    return try_stride(agent, orbit, 0) || try_stride(agent, orbit, inside_line);
}

/// Drives round its target at its stopping range, if it is a circler, near enough and with room.
bool circle(Agent& agent) {
    const Mind& mind = agent.mind;
    const bool circling = mind.journey.errand == DrivingReason::circle;
    const float slack = agent.tuning().circle_stride / (circling ? 1.0F : 3.0F);
    if (agent.traits().movement != Movement::circle || mind.senses.range > ring_radius(agent) + slack) {
        return false;
    }
    const bool under_way = circling && !mind.journey.route.finished() && !mind.journey.strayed;
    if (!mind.senses.in_sight) {
        return agent.thawed() && under_way; // a stride may pass behind a wall, but it ends in view
    }
    if (try_orbit(agent, mind.orbit) || under_way) {
        return true;
    }
    if (mind.senses.range > ring_radius(agent)) {
        return false; // there may be more room farther in
    }
    // Hemmed in, it dashes anywhere rather than stand.
    return try_orbit(agent, -mind.orbit) || drive_straight(agent, DrivingReason::circle, wander_point(agent));
}

bool hold_ground(Agent& agent) {
    const Mind& mind = agent.mind;
    const float gap = mind.senses.range - agent.tank.radius() - agent.target().radius();
    const bool stopped = mind.journey.errand == DrivingReason::none;
    // A rammer can be a hair's breadth from its target, and still have a corner in the way of its charge.
    const bool balked =
        agent.thawed() && mind.senses.in_range && (!mind.senses.has_shot || mind.senses.friend_in_way);
    const bool touching = gap < agent.tuning().closest_approach * (stopped ? 2 : 1) && !balked &&
                          agent.world.terrain.clear_between(agent.tank.position, mind.senses.last_known);
    // One that fights from a distance stops as soon as it has its shot, whichever state it has yet to leave.
    const bool placed = mind.close && agent.now() >= mind.traffic.pressed_until && mind.senses.has_shot &&
                        !mind.senses.friend_in_way &&
                        (mind.tactic == Tactic::approach || agent.stands_off() ||
                         agent.traits().movement == Movement::escort);
    if (touching || placed) {
        halt(agent);
    }
    return touching || placed;
}

bool stand_and_shoot(Agent& agent) {
    if (agent.mind.tactic == Tactic::turn_shoot) {
        halt(agent);
    }
    return agent.mind.tactic == Tactic::turn_shoot;
}

/// At the head of a crowd, that would hold up everyone.
bool backs_into_friend(const Agent& agent, Vec2 waypoint) {
    const Vec2 here = agent.tank.position;
    const Vec2 step = normalized(waypoint - here) * agent.tuning().look_ahead;
    return dot(step, agent.mind.senses.last_known - here) < 0 &&
           meets_friend(agent, here + step / 2, here + step, agent.tank.radius(), Friends::mobile);
}

/// A slot moves with its player, so a tank commits to where it is for a while. It never turns back for one.
bool flank(Agent& agent) {
    Mind& mind = agent.mind;
    DrivingState& journey = mind.journey;
    if (agent.now() < mind.next_flank) {
        return journey.errand == DrivingReason::flank && !journey.route.finished() &&
               travel(agent, DrivingReason::flank, journey.goal);
    }
    if (!mind.slot || !mind.flanking) {
        return false;
    }
    mind.next_flank = agent.now() + to_ticks(agent.tuning().flank_time);
    if (!travel(agent, DrivingReason::flank, *mind.slot) || journey.route.finished()) {
        return false;
    }
    const auto ahead = journey.route.ahead();
    const bool turns_back =
        (mind.traffic.speed > 0 && dot(ahead.front() - agent.tank.position, mind.traffic.way) < 0) ||
        (agent.thawed() && backs_into_friend(agent, ahead.front()));
    return !turns_back && static_cast<float>(ahead.size()) <
                              agent.tuning().longest_detour * distance(agent.tank.position, *mind.slot);
}

bool close_in(Agent& agent) {
    if (agent.mind.tactic == Tactic::approach_shoot && !agent.reckless() &&
        agent.traits().movement != Movement::circle) {
        agent.mind.journey.wanted_pace = agent.band().speed;
    }
    chase(agent);
    return true;
}

/// Between searches for a sure shot, which are costly.
constexpr Seconds detour_interval = 2;

bool seek_sure_shot(Agent& agent) {
    Mind& mind = agent.mind;
    const DrivingState& journey = mind.journey;
    if (!agent.presses_in()) {
        return false;
    }
    const bool on_detour = journey.errand == DrivingReason::detour;
    if (agent.now() < mind.stalemate.next_detour &&
        !(on_detour && journey.strayed && !journey.route.finished())) {
        return on_detour;
    }
    mind.stalemate.next_detour = agent.now() + to_ticks(detour_interval);
    return drive_along(agent, DrivingReason::detour, way_to_sure_shot(agent));
}

bool go_straight_in(Agent& agent) {
    return agent.single_minded() && ((!agent.presses_in() && hold_ground(agent)) || close_in(agent));
}

/// The most urgent first. Each returns true if it has taken charge of the tank.
constexpr std::array manoeuvres{
    take_cover,       // when wounded
    stand_and_shoot,  // in turn_shoot
    hunt_lost_target, // when out of touch
    seek_sure_shot,   // when it presses in
    go_straight_in,   // when single-minded
    keep_distance,    // with a keep_range
    escort,           // by its `movement`
    circle,           // by its `movement`
    hold_ground,      // when it is near enough
    flank,            // in a squad
    close_in,         // otherwise
};

} // namespace

void manoeuvre(Agent& agent) {
    agent.mind.journey.wanted_pace = 1;
    for (const auto takes_charge : manoeuvres) {
        if (takes_charge(agent)) {
            return;
        }
    }
}

} // namespace ib::ai
