#include "rules/ai/driving/driver.hpp"
#include "rules/ai/driving/places.hpp"
#include "rules/ai/driving/traffic.hpp"

#include <utility>
#include <vector>

namespace ib::ai {
namespace {

// How many tiles a tank considers. One that is shooting steps aside, but does not leave the fight.
constexpr std::size_t wide_search = 160;
constexpr std::size_t short_search = 10;
constexpr float passing_room = 0.1F;
constexpr Seconds longest_drive = 30;
constexpr Seconds longest_wait = 2;
constexpr Seconds idle_wait = 0.3F; // for a friend who has stopped coming
constexpr Seconds leading_time = 4;

/// The ground that a tank needs to itself: a line from its hull through some points, as wide as it is.
struct Lane {
    const sim::Tank& owner;
    std::vector<Vec2> points;

    bool has_room_for(Vec2 place, float radius) const {
        Vec2 from = owner.position;
        return std::ranges::none_of(points, [&](Vec2 to) {
            return distance(place, nearest_on_segment(place, std::exchange(from, to), to)) <
                   radius + owner.radius() + passing_room;
        });
    }
};

Lane route_of(const Agent& agent) {
    const auto ahead = agent.mind.journey.route.ahead();
    return {agent.tank, {ahead.begin(), ahead.end()}};
}

/// Its route as far as the first good view of its target, and then its line of fire.
Lane route_to_first_shot(const Agent& agent) {
    Lane lane = route_of(agent);
    const Vec2 target = agent.target().position;
    const auto view =
        std::ranges::find_if(lane.points, [&](Vec2 point) { return has_good_view(agent, point, target); });
    if (view != lane.points.end() && agent.mind.journey.errand == DrivingReason::chase && !agent.rams()) {
        lane.points.erase(view + 1, lane.points.end());
        lane.points.push_back(target);
    }
    return lane;
}

Lane lane_along(const Agent& agent, const std::vector<Tile>& way) {
    Lane lane{agent.tank, {}};
    for (const Tile tile : way) {
        lane.points.push_back(centre_of(tile, agent.hull().size));
    }
    return lane;
}

/// Whether going to `place` would take `tank` into `other`.
bool runs_into(const sim::Tank& tank, Vec2 place, const sim::Tank& other) {
    const float gap = distance(place, other.position);
    return other.alive() && gap < tank.radius() + other.radius() + passing_room &&
           gap < distance(tank.position, other.position);
}

/// The same for a player, whom an ally can drive through, or, given `friends`, for any of them but
/// `excepted`.
bool is_barred(const Agent& agent, Vec2 place, const Neighbours* friends, Id excepted = Id::none) {
    const auto meets = [&](const sim::Tank& other) {
        return other.id != excepted && runs_into(agent.tank, place, other);
    };
    bool barred = !agent.tank.is_ally() && std::ranges::any_of(agent.world.players(), meets);
    if (friends != nullptr) {
        friends->for_each_near(place, agent.tank.radius(), [&](std::size_t index) {
            barred = barred || meets(agent.world.tanks[index]);
        });
    }
    return barred;
}

/// To the nearest place that is off a lane, without passing its owner or `shunned`. Empty if there is none.
template <class Shunned>
std::vector<Tile> way_aside(const Agent& yielder, const Lane& lane, std::size_t limit, Shunned shunned) {
    return flood_from(
        yielder, limit,
        [&](Vec2 place) { return runs_into(yielder.tank, place, lane.owner) || shunned(place); },
        [&](Vec2 place, const auto&) { return lane.has_room_for(place, yielder.tank.radius()); });
}

void give_way(Agent& yielder, const Agent& asker, const std::vector<Tile>& way) {
    DrivingState& journey = yielder.mind.journey;
    halt(yielder, DrivingReason::give_way);
    journey.route.set(yielder.hull(), way);
    journey.route.pull(yielder.grid(), yielder.tank.position);
    journey.strayed = false;
    journey.wanted_pace = 1;
    journey.until = yielder.now() + to_ticks(longest_drive);
    TrafficState& traffic = yielder.mind.traffic;
    traffic.yielding_to = asker.tank.id;
    traffic.rank = std::min(asker.mind.traffic.rank, traffic.rank);
    traffic.queued_until = traffic.shoving_until = 0;
    traffic.milestone_at = yielder.now();
}

/// False if the yielder has nowhere to go.
bool make_way(Agent& yielder, const Agent& asker, const Lane& lane, const Neighbours* friends) {
    const std::vector<Tile> way =
        way_aside(yielder, lane, yielder.mind.senses.has_shot ? short_search : wide_search,
                  [&](Vec2 place) { return is_barred(yielder, place, friends); });
    if (!way.empty()) {
        give_way(yielder, asker, way);
    }
    return !way.empty();
}

/// The asker backs into a siding, and a friend who has no room ahead comes out past it.
bool change_places(Agent& asker, Agent& parked, const Neighbours& friends) {
    const Lane wanted = route_of(asker);
    const float hulls = asker.tank.radius() + parked.tank.radius();
    std::vector<Tile> to_siding;
    const auto leaves_a_siding = [&](Vec2 end, const auto& way_there) {
        if (wanted.has_room_for(end, parked.tank.radius())) {
            to_siding = way_aside(asker, lane_along(parked, way_there()), wide_search, [&](Vec2 place) {
                const bool beyond = distance(place, parked.tank.position) <
                                    std::min(distance(place, asker.tank.position), 2 * hulls);
                return beyond || distance(place, end) < hulls + passing_room ||
                       is_barred(asker, place, nullptr);
            });
        }
        return !to_siding.empty();
    };
    const std::vector<Tile> way_out = flood_from(
        parked, wide_search, [&](Vec2 place) { return is_barred(parked, place, &friends, asker.tank.id); },
        leaves_a_siding);
    if (!way_out.empty()) {
        give_way(parked, asker, way_out);
        give_way(asker, parked, to_siding);
    }
    return !way_out.empty();
}

bool send_one_aside(Agent& agent, Agent& other, const Neighbours& neighbours) {
    if (other.mind.journey.route.finished()) {
        return make_way(other, agent, route_of(agent), &neighbours) ||
               (is_dead_weight(other) && (make_way(other, agent, route_to_first_shot(agent), &neighbours) ||
                                          change_places(agent, other, neighbours)));
    }
    const TrafficState& own = agent.mind.traffic;
    const bool senior =
        own.yielding_to != other.tank.id &&
        std::pair(own.rank, agent.tank.id) < std::pair(other.mind.traffic.rank, other.tank.id);
    Agent& first = senior ? agent : other;
    Agent& second = senior ? other : agent;
    // With friends behind both, the junior backs into its own, who then make way in their turn.
    return make_way(second, first, route_of(first), &neighbours) ||
           make_way(first, second, route_of(second), &neighbours) ||
           make_way(second, first, route_of(first), nullptr);
}

/// Too wide ever to get near that tank.
bool is_shut_in(const Agent& agent, const sim::Tank& target) {
    const int size = agent.hull().size;
    const auto start = agent.paths.start_tile(agent.tank.position, size);
    return size > 1 && start && !agent.grid().nearest_connected(*start, target.position, size, size);
}

bool is_making_way_for(const Mind& mind, const Agent& agent) {
    return mind.traffic.yielding_to == agent.tank.id && !mind.journey.route.finished();
}

/// The friend needs more time: the two are changing places, or it is taking a shot past this one.
bool is_still_needed(const Agent& agent, const Mind& asker) {
    return is_making_way_for(asker, agent) || (asker.stalemate.pressing() && asker.senses.has_shot);
}

} // namespace

bool is_dead_weight(const Agent& agent) {
    const Mind& mind = agent.mind;
    return agent.thawed() && mind.journey.route.finished() &&
           (agent.traits().ignores_player ||
            (mind.journey.errand == DrivingReason::chase && !mind.senses.has_shot));
}

bool settle_right_of_way(Agent& agent, Agent& other, const Neighbours& neighbours) {
    if (is_making_way_for(other.mind, agent)) {
        return true;
    }
    if (agent.now() < agent.mind.traffic.next_request) {
        return false;
    }
    agent.mind.traffic.next_request = agent.now() + to_ticks(agent.tuning().patience);
    if (send_one_aside(agent, other, neighbours)) {
        return true;
    }
    if (agent.presses_in() && is_dead_weight(other) && is_shut_in(other, agent.target()) &&
        has_way_round(agent)) {
        agent.paths.wall_off(agent.world, other.tank, agent.target());
    }
    // With no room to pass, whichever is in front must lead the way to the fight.
    if (agent.thawed()) {
        agent.keep_single_minded(to_ticks(leading_time));
        other.keep_single_minded(to_ticks(leading_time));
    }
    return false;
}

void clear_line_of_fire(Agent& agent, const Neighbours& neighbours, std::span<Mind> minds) {
    const Lane line{agent.tank, {agent.target().position}};
    neighbours.for_each_near(agent.tank.position, agent.mind.senses.range, [&](std::size_t index) {
        Agent other{agent.world, agent.world.tanks[index], minds[index], agent.paths};
        if (other.tank.id != agent.tank.id && is_dead_weight(other) &&
            !line.has_room_for(other.tank.position, other.tank.radius())) {
            make_way(other, agent, line, &neighbours);
        }
    });
}

bool still_giving_way(Agent& agent, std::span<const Mind> minds) {
    DrivingState& journey = agent.mind.journey;
    TrafficState& traffic = agent.mind.traffic;
    if (journey.errand != DrivingReason::give_way) {
        return false;
    }
    const sim::Tank* other = agent.world.living_tank(traffic.yielding_to);
    const bool waiting = other != nullptr && journey.route.finished() &&
                         !(agent.thawed() && is_still_needed(agent, *find_by_id(minds, other->id)));
    if (waiting) {
        const bool coming = other->command.drive() != Vec2{};
        journey.until = std::min(journey.until, agent.now() + to_ticks(coming ? longest_wait : idle_wait));
    }
    const bool gone_by =
        other == nullptr || (waiting && dot(other->velocity, other->position - agent.tank.position) > 0);
    const bool stuck = agent.now() < traffic.shoving_until;
    if (!gone_by && !stuck && !journey.strayed && agent.now() < journey.until) {
        return true;
    }
    halt(agent);
    traffic.yielding_to = Id::none;
    traffic.rank = agent.tank.id;
    return false;
}

} // namespace ib::ai
