#include "rules/ai/driving/driver.hpp"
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

bool is_off_route(Vec2 place, float radius, const Agent& asker) {
    Vec2 from = asker.tank.position;
    for (const Vec2 to : asker.mind.journey.route.ahead()) {
        if (distance(place, nearest_on_segment(place, from, to)) <
            radius + asker.tank.radius() + passing_room) {
            return false;
        }
        from = to;
    }
    return true;
}

/// Whether going to `place` would take the yielder into the asker, a player or, given `others`, any friend.
bool is_barred(Vec2 place, const Agent& yielder, const Agent& asker, const Neighbours* others) {
    const sim::Tank& tank = yielder.tank;
    const auto meets = [&](const sim::Tank& other) {
        const float gap = distance(place, other.position);
        return other.alive() && gap < tank.radius() + other.radius() + passing_room &&
               gap < distance(tank.position, other.position);
    };
    bool barred = meets(asker.tank) || std::ranges::any_of(yielder.world.players(), meets);
    if (others != nullptr) {
        others->for_each_near(place, tank.radius(), [&](std::size_t index) {
            barred = barred || meets(yielder.world.tanks[index]);
        });
    }
    return barred;
}

/// Breadth first. Empty if there is none.
std::vector<Tile> way_aside(const Agent& yielder, const Agent& asker, Tile start, const Neighbours* others) {
    const nav::Hull hull = yielder.hull();
    const std::size_t limit = yielder.mind.senses.has_shot ? short_search : wide_search;
    std::vector<Tile> tiles{start};
    std::vector<std::size_t> parents{0};
    for (std::size_t index = 0; index < std::min(tiles.size(), limit); ++index) {
        if (is_off_route(centre_of(tiles[index], hull.size), hull.radius, asker)) {
            std::vector<Tile> way{tiles[index]};
            for (std::size_t step = index; step != 0; step = parents[step]) {
                way.push_back(tiles[parents[step]]);
            }
            std::ranges::reverse(way);
            return way;
        }
        for (std::size_t side = 0; side < nav::steps.size(); side += 2) {
            const Tile next = tiles[index] + nav::steps[side];
            if (yielder.grid().fits(next, hull.size) && std::ranges::find(tiles, next) == tiles.end() &&
                !is_barred(centre_of(next, hull.size), yielder, asker, others)) {
                tiles.push_back(next);
                parents.push_back(index);
            }
        }
    }
    return {};
}

/// False if the yielder has nowhere to go.
bool make_way(Agent& yielder, const Agent& asker, const Neighbours* others) {
    const auto start = yielder.paths.start_tile(yielder.tank.position, yielder.hull().size);
    const std::vector<Tile> way = start ? way_aside(yielder, asker, *start, others) : std::vector<Tile>{};
    if (way.empty()) {
        return false;
    }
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
    return true;
}

} // namespace

bool settle_right_of_way(Agent& agent, Agent& other, const Neighbours& neighbours) {
    TrafficState& own = agent.mind.traffic;
    const TrafficState& theirs = other.mind.traffic;
    if (theirs.yielding_to == agent.tank.id && !other.mind.journey.route.finished()) {
        return true;
    }
    if (agent.now() < own.next_request) {
        return false;
    }
    own.next_request = agent.now() + to_ticks(agent.tuning().patience);
    if (other.mind.journey.route.finished()) {
        return make_way(other, agent, &neighbours);
    }
    const bool senior = own.yielding_to != other.tank.id &&
                        std::pair(own.rank, agent.tank.id) < std::pair(theirs.rank, other.tank.id);
    Agent& first = senior ? agent : other;
    Agent& second = senior ? other : agent;
    // With friends behind both, the junior backs into its own, who then make way in their turn.
    return make_way(second, first, &neighbours) || make_way(first, second, &neighbours) ||
           make_way(second, first, nullptr);
}

bool still_giving_way(Agent& agent) {
    DrivingState& journey = agent.mind.journey;
    TrafficState& traffic = agent.mind.traffic;
    if (journey.errand != DrivingReason::give_way) {
        return false;
    }
    const sim::Tank* other = agent.world.living_tank(traffic.yielding_to);
    if (other != nullptr && journey.route.finished()) {
        const bool coming = other->command.drive() != Vec2{};
        journey.until = std::min(journey.until, agent.now() + to_ticks(coming ? longest_wait : idle_wait));
    }
    const bool gone_by =
        other == nullptr ||
        (journey.route.finished() && dot(other->velocity, other->position - agent.tank.position) > 0);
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
