#include "rules/ai/driving/traffic.hpp"

#include <utility>

// Of two friends going much the same way, the one that is ahead goes first, and the other keeps out of the
// stretch in front of it. That alone merges a crowd into single file at a door. A friend that is parked,
// crawling or coming the other way is an obstacle: a tank goes round it, or else one of the two makes way.

namespace ib::ai {
namespace {

// Distances are tiles.
constexpr float hull_gap = 0.12F; ///< left between hulls
constexpr float shortest_swerve = 0.5F;
constexpr float easing_gap = 0.45F; ///< beyond `hull_gap`, over which it slows
constexpr float same_waypoint = 0.75F;
constexpr float headway = 0.4F;
/// A friend going its way at less than this share of its own speed is overtaken.
constexpr float dawdling = 0.45F;
constexpr Seconds queue_time = 0.8F;
constexpr Seconds shove_time = 0.7F;
/// It works its way round a group one tank at a time, up to this many.
constexpr int largest_group = 3;

/// One tank, and the friends around it. `minds` is parallel to the world's tanks.
struct Surroundings {
    Agent& agent;
    const Neighbours& neighbours;
    std::span<Mind> minds;

    Agent agent_at(std::size_t index) const {
        return {agent.world, agent.world.tanks[index], minds[index], agent.paths};
    }
};

struct Blocker {
    std::size_t index = 0; ///< in the world's tanks
    float run = 0;         ///< tiles before the hulls touch
};

/// From the worst to the best.
enum class Passing : std::uint8_t { walled, crowded, possible };

/// Keeps in `first` whichever tank is met sooner, driving that way for up to `reach` tiles.
void keep_sooner(const Surroundings& around, Vec2 way, std::size_t index, float reach,
                 std::optional<Blocker>& first) {
    const sim::Tank& other = around.agent.world.tanks[index];
    const Vec2 offset = other.position - around.agent.tank.position;
    const float hulls = around.agent.tank.radius() + other.radius();
    const float spare = hulls * hulls - cross(way, offset) * cross(way, offset);
    if (dot(way, offset) > 0 && spare > 0) {
        if (const float run = dot(way, offset) - std::sqrt(spare); run < (first ? first->run : reach)) {
            first = Blocker{index, run};
        }
    }
}

Vec2 tangent_round(const sim::Tank& tank, const sim::Tank& other, float side) {
    const float clearance = tank.radius() + other.radius() + hull_gap;
    const float range = std::max(distance(tank.position, other.position), clearance);
    const Vec2 towards = normalized(other.position - tank.position);
    const float sine = clearance / range;
    return towards * std::sqrt(1 - sine * sine) + perpendicular(towards) * (side * sine);
}

Passing pass_on(const Surroundings& around, Blocker blocker, float side) {
    Agent& agent = around.agent;
    const Vec2 here = agent.tank.position;
    const Vec2 way = agent.mind.traffic.way;
    for (int count = 0; count < largest_group; ++count) {
        const sim::Tank& other = agent.world.tanks[blocker.index];
        const Vec2 tangent = tangent_round(agent.tank, other, side);
        const float reach = std::max(dot(other.position - here, tangent), shortest_swerve);
        const Vec2 abreast =
            other.position + perpendicular(way) * (side * (agent.tank.radius() + other.radius() + hull_gap));
        if (!nav::clear_way(agent.grid(), agent.hull(), here, here + tangent * reach) ||
            !nav::clear_way(agent.grid(), agent.hull(), other.position, abreast)) {
            return count == 0 ? Passing::walled : Passing::crowded;
        }
        std::optional<Blocker> next;
        around.neighbours.for_each_near(here, reach + agent.tank.radius(), [&](std::size_t index) {
            keep_sooner(around, tangent, index, reach, next);
        });
        if (!next && dot(tangent, way) > -0.5F) {
            agent.mind.traffic.swerve = tangent;
            agent.mind.traffic.side = side;
            return Passing::possible;
        }
        if (!next) {
            break;
        }
        blocker = *next;
    }
    return Passing::crowded;
}

/// Looks for a way round a friend, and swerves if there is one. It keeps to `last_side` (1 right, -1 left, 0
/// neither), since doubling back would only dither. Head on, both keep right.
Passing go_round(const Surroundings& around, Blocker blocker, float last_side) {
    const Vec2 towards = around.agent.world.tanks[blocker.index].position - around.agent.tank.position;
    const float nearer_side = cross(towards, around.agent.mind.traffic.way) < -hull_gap ? -1 : 1;
    const float side = last_side != 0 ? last_side : nearer_side;
    const Passing first = pass_on(around, blocker, side);
    const bool settled = first == Passing::possible || (first == Passing::crowded && last_side != 0);
    return settled ? first : std::max(first, pass_on(around, blocker, -side));
}

bool is_queued(const Agent& agent) {
    return agent.now() < agent.mind.traffic.queued_until;
}

bool is_parked(const Agent& agent) {
    return agent.mind.traffic.speed == 0;
}

bool are_merging(const Agent& agent, const Agent& other) {
    return length_squared(agent.mind.traffic.waypoint - other.mind.traffic.waypoint) <
           same_waypoint * same_waypoint;
}

bool is_ahead(const Agent& other, const Agent& agent) {
    const TrafficState& own = agent.mind.traffic;
    const TrafficState& theirs = other.mind.traffic;
    const Vec2 meeting = mix(own.waypoint, theirs.waypoint, 0.5F);
    const float lead =
        are_merging(agent, other)
            ? length_squared(agent.tank.position - meeting) - length_squared(other.tank.position - meeting)
            : dot(other.tank.position - agent.tank.position, own.way + theirs.way);
    return lead != 0 ? lead > 0 : other.tank.id < agent.tank.id;
}

bool is_obstacle(const Agent& other, const Agent& agent) {
    const float agreement = dot(agent.mind.traffic.way, other.mind.traffic.way);
    return is_parked(other) || (agreement < -0.5F && !are_merging(agent, other)) ||
           (is_ahead(other, agent) &&
            (is_queued(other) || other.mind.traffic.speed < dawdling * agent.mind.traffic.speed));
}

void slow_for(Agent& agent, const Agent& other, float gap) {
    TrafficState& traffic = agent.mind.traffic;
    traffic.brake = std::clamp((gap - hull_gap) / easing_gap, 0.0F, traffic.brake);
    if (gap < hull_gap + easing_gap) { // waiting for one who is getting on is no cause for impatience
        traffic.milestone_at =
            std::max(traffic.milestone_at, std::min(other.mind.traffic.milestone_at, agent.now()));
    }
}

void keep_clear_of(Agent& agent, const Agent& leader) {
    const Vec2 from = leader.tank.position;
    const Vec2 nose = from + limited(leader.mind.traffic.waypoint - from, agent.tuning().look_ahead);
    const Vec2 offset = nearest_on_segment(agent.tank.position, from, nose) - agent.tank.position;
    const float gap = length(offset) - agent.tank.radius() - leader.tank.radius();
    if (dot(offset, agent.mind.traffic.way) > length(offset) / 5) {
        slow_for(agent, leader, gap);
    }
    const bool wedges_it = gap < -hull_gap / 2 && leader.tank.command.drive() != Vec2{} &&
                           length(leader.tank.velocity) < dawdling * leader.mind.traffic.speed;
    if (wedges_it) {
        agent.mind.traffic.swerve = normalized(-offset);
    }
}

bool can_close_in(const Agent& agent) {
    const DrivingReason errand = agent.mind.journey.errand;
    return (errand == DrivingReason::none || errand == DrivingReason::give_way) && !agent.stands_off();
}

void deal_with(const Surroundings& around, Blocker blocker, float last_side) {
    Agent& agent = around.agent;
    TrafficState& traffic = agent.mind.traffic;
    Agent other = around.agent_at(blocker.index);
    const Passing passing = go_round(around, blocker, last_side);
    if (passing == Passing::possible) {
        return;
    }
    if (is_dead_weight(other) && settle_right_of_way(agent, other, around.neighbours)) {
        slow_for(agent, other, blocker.run);
        return;
    }
    if (is_parked(other) && other.traits().ignores_player) {
        return; // what will not move for itself gets pushed
    }
    slow_for(agent, other, blocker.run);
    // A friend who has stopped on the way to the same fight is only pressed on. Others must move aside.
    const bool leads = is_parked(other) && agent.mind.senses.awareness == Awareness::contact &&
                       other.mind.senses.awareness == Awareness::contact && can_close_in(other);
    const bool in_conflict = is_parked(other) ? !leads : dot(traffic.way, other.mind.traffic.way) < 0;
    if (passing == Passing::walled && in_conflict && settle_right_of_way(agent, other, around.neighbours)) {
        return;
    }
    // A queue only ever leads forwards to a parked tank, so it cannot close into a ring.
    const bool joins_queue = is_parked(other) || (is_queued(other) && !in_conflict && is_ahead(other, agent));
    if (joins_queue && blocker.run < easing_gap && agent.mind.journey.errand != DrivingReason::give_way) {
        traffic.queued_until = agent.now() + to_ticks(queue_time);
        traffic.brake = 0;
        other.mind.traffic.pressed_until = traffic.queued_until;
    }
}

/// A slow hull takes longer to turn than its patience lasts.
bool is_turning_to_give_way(const Agent& agent) {
    const Vec2 course = agent.tank.command.drive();
    return agent.thawed() && agent.mind.journey.errand == DrivingReason::give_way && course != Vec2{} &&
           std::abs(turn_between(agent.tank.hull, heading_of(course))) > agent.tank.kind->drive_cone;
}

/// Politeness can deadlock, as when three tanks each wait for the next. A shove breaks that.
bool has_lost_patience(Agent& agent) {
    TrafficState& traffic = agent.mind.traffic;
    if (is_parked(agent) || is_queued(agent) || is_turning_to_give_way(agent) ||
        length_squared(agent.tank.position - traffic.milestone) > headway * headway) {
        traffic.milestone = agent.tank.position;
        traffic.milestone_at = agent.now();
    } else if (agent.now() >= traffic.shoving_until &&
               agent.elapsed(traffic.milestone_at, agent.tuning().patience)) {
        traffic.shoving_until = agent.now() + to_ticks(shove_time * agent.mind.random.between(0.5F, 1));
        traffic.milestone_at = agent.now();
    }
    return agent.now() < traffic.shoving_until;
}

} // namespace

void watch_traffic(Agent& agent, const Neighbours& neighbours, std::span<Mind> minds) {
    TrafficState& traffic = agent.mind.traffic;
    const float last_side = std::exchange(traffic.side, 0.0F);
    const float look_ahead = agent.tuning().look_ahead;
    traffic.swerve.reset();
    traffic.brake = is_queued(agent) ? 0 : 1;
    if (has_lost_patience(agent) || is_queued(agent) || is_parked(agent) || look_ahead <= 0) {
        return;
    }
    const Surroundings around{agent, neighbours, minds};
    const float reach = std::min(look_ahead, distance(agent.tank.position, traffic.waypoint) + hull_gap);
    std::optional<Blocker> blocker;
    const auto consider = [&](std::size_t index) {
        const Agent other = around.agent_at(index);
        if (other.tank.id == agent.tank.id) {
            return;
        }
        if (is_obstacle(other, agent)) {
            keep_sooner(around, traffic.way, index, reach, blocker);
        } else if (is_ahead(other, agent)) {
            keep_clear_of(agent, other);
        }
    };
    neighbours.for_each_near(agent.tank.position + traffic.way * (look_ahead / 4),
                             look_ahead + agent.tank.radius(), consider);
    if (traffic.swerve) {
        traffic.brake = 1; // it is backing out of a leader's way
    } else if (blocker) {
        const Agent other = around.agent_at(blocker->index);
        nav::Route& route = agent.mind.journey.route;
        const bool goal_is_taken =
            is_parked(other) && agent.mind.journey.errand != DrivingReason::chase &&
            route.ahead().size() == 1 &&
            distance(traffic.waypoint, other.tank.position) < agent.tank.radius() + other.tank.radius();
        if (goal_is_taken) {
            route.clear();
        } else {
            deal_with(around, *blocker, last_side);
        }
    }
}

} // namespace ib::ai
