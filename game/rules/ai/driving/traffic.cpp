#include "rules/ai/driving/traffic.hpp"

#include "rules/ai/driving/giving_way.hpp"
#include "rules/ai/driving/passing.hpp"

#include <utility>

// Of two friends going much the same way, the one that is ahead goes first, and the other keeps out of the
// stretch in front of it. That alone merges a crowd into single file at a door. A friend that is parked,
// crawling or coming the other way is an obstacle: a tank goes round it, or else one of the two makes way.

namespace ib::ai {
namespace {

// Distances are tiles.
constexpr float easing_gap = 0.45F; ///< beyond the berth, over which it slows
constexpr float same_waypoint = 0.75F;
constexpr float headway = 0.4F;
/// A friend going its way at less than this share of its own speed is overtaken.
constexpr float dawdling = 0.45F;
constexpr Seconds queue_time = 0.8F;
constexpr Seconds shove_time = 0.7F;

bool is_queued(const Crew& crew) {
    return crew.now() < crew.mind.manners.queued_until;
}

bool is_parked(const Crew& crew) {
    return crew.mind.manners.speed == 0;
}

bool are_merging(const Crew& crew, const Crew& other) {
    return length_squared(crew.mind.manners.waypoint - other.mind.manners.waypoint) <
           same_waypoint * same_waypoint;
}

bool is_ahead(const Crew& other, const Crew& crew) {
    const Manners& own = crew.mind.manners;
    const Manners& theirs = other.mind.manners;
    const Vec2 meeting = mix(own.waypoint, theirs.waypoint, 0.5F);
    const float lead =
        are_merging(crew, other)
            ? length_squared(crew.tank.position - meeting) - length_squared(other.tank.position - meeting)
            : dot(other.tank.position - crew.tank.position, own.way + theirs.way);
    return lead != 0 ? lead > 0 : other.tank.id < crew.tank.id;
}

bool is_obstacle(const Crew& other, const Crew& crew) {
    const float agreement = dot(crew.mind.manners.way, other.mind.manners.way);
    return is_parked(other) || (agreement < -0.5F && !are_merging(crew, other)) ||
           (is_ahead(other, crew) &&
            (is_queued(other) || other.mind.manners.speed < dawdling * crew.mind.manners.speed));
}

void slow_for(Crew& crew, const Crew& other, float gap) {
    Manners& manners = crew.mind.manners;
    manners.brake = std::clamp((gap - berth) / easing_gap, 0.0F, manners.brake);
    if (gap < berth + easing_gap) { // waiting for one who is getting on is no cause for impatience
        manners.milestone_at =
            std::max(manners.milestone_at, std::min(other.mind.manners.milestone_at, crew.now()));
    }
}

void keep_clear_of(Crew& crew, const Crew& leader) {
    const Vec2 from = leader.tank.position;
    const Vec2 nose = from + limited(leader.mind.manners.waypoint - from, crew.tuning().look_ahead);
    const Vec2 offset = nearest_on_segment(crew.tank.position, from, nose) - crew.tank.position;
    const float gap = length(offset) - crew.tank.radius() - leader.tank.radius();
    if (dot(offset, crew.mind.manners.way) > length(offset) / 5) {
        slow_for(crew, leader, gap);
    }
    const bool wedges_it = gap < -berth / 2 && leader.tank.command.drive() != Vec2{} &&
                           length(leader.tank.velocity) < dawdling * leader.mind.manners.speed;
    if (wedges_it) {
        crew.mind.manners.swerve = normalized(-offset);
    }
}

bool can_close_in(const Crew& crew) {
    const Errand errand = crew.mind.journey.errand;
    return (errand == Errand::none || errand == Errand::give_way) && !crew.stands_off();
}

void deal_with(const Traffic& traffic, Blocker blocker, float last_side) {
    Crew& crew = traffic.crew;
    Manners& manners = crew.mind.manners;
    Crew other = traffic.crew_of(blocker.index);
    const Passing passing = go_round(traffic, blocker, last_side);
    if (passing == Passing::possible || (is_parked(other) && other.traits().ignores_player)) {
        return; // what will not move for itself gets pushed
    }
    slow_for(crew, other, blocker.run);
    // A friend who has stopped on the way to the same fight is only pressed on. Others must move aside.
    const bool leads = is_parked(other) && crew.mind.senses.awareness == Awareness::contact &&
                       other.mind.senses.awareness == Awareness::contact && can_close_in(other);
    const bool in_conflict = is_parked(other) ? !leads : dot(manners.way, other.mind.manners.way) < 0;
    if (passing == Passing::walled && in_conflict && settle_right_of_way(crew, other, traffic.neighbours)) {
        return;
    }
    // A queue only ever leads forwards to a parked tank, so it cannot close into a ring.
    const bool joins_queue = is_parked(other) || (is_queued(other) && !in_conflict && is_ahead(other, crew));
    if (joins_queue && blocker.run < easing_gap && crew.mind.journey.errand != Errand::give_way) {
        manners.queued_until = crew.now() + to_ticks(queue_time);
        manners.brake = 0;
        other.mind.manners.pressed_until = manners.queued_until;
    }
}

/// Politeness can deadlock, as when three tanks each wait for the next. A shove breaks that.
bool has_lost_patience(Crew& crew) {
    Manners& manners = crew.mind.manners;
    if (is_parked(crew) || is_queued(crew) ||
        length_squared(crew.tank.position - manners.milestone) > headway * headway) {
        manners.milestone = crew.tank.position;
        manners.milestone_at = crew.now();
    } else if (crew.now() >= manners.shoving_until &&
               crew.elapsed(manners.milestone_at, crew.tuning().patience)) {
        manners.shoving_until = crew.now() + to_ticks(shove_time * crew.mind.random.between(0.5F, 1));
        manners.milestone_at = crew.now();
    }
    return crew.now() < manners.shoving_until;
}

} // namespace

void mind_the_traffic(Crew& crew, const Neighbours& neighbours, std::span<Mind> minds) {
    Manners& manners = crew.mind.manners;
    const float last_side = std::exchange(manners.side, 0.0F);
    const float look_ahead = crew.tuning().look_ahead;
    manners.swerve.reset();
    manners.brake = is_queued(crew) ? 0 : 1;
    if (has_lost_patience(crew) || is_queued(crew) || is_parked(crew) || look_ahead <= 0) {
        return;
    }
    const Traffic traffic{crew, neighbours, minds};
    const float reach = std::min(look_ahead, distance(crew.tank.position, manners.waypoint) + berth);
    std::optional<Blocker> blocker;
    neighbours.for_each_near(crew.tank.position + manners.way * (look_ahead / 4),
                             look_ahead + crew.tank.radius(), [&](std::size_t index) {
                                 const Crew other = traffic.crew_of(index);
                                 if (other.tank.id == crew.tank.id) {
                                     return;
                                 }
                                 if (is_obstacle(other, crew)) {
                                     keep_sooner(traffic, manners.way, index, reach, blocker);
                                 } else if (is_ahead(other, crew)) {
                                     keep_clear_of(crew, other);
                                 }
                             });
    if (manners.swerve) {
        manners.brake = 1; // it is backing out of a leader's way
    } else if (blocker) {
        const Crew other = traffic.crew_of(blocker->index);
        nav::Route& route = crew.mind.journey.route;
        const bool goal_is_taken =
            is_parked(other) && crew.mind.journey.errand != Errand::chase && route.ahead().size() == 1 &&
            distance(manners.waypoint, other.tank.position) < crew.tank.radius() + other.tank.radius();
        if (goal_is_taken) {
            route.clear();
        } else {
            deal_with(traffic, *blocker, last_side);
        }
    }
}

} // namespace ib::ai
