#include "rules/ai/driving/giving_way.hpp"

#include "rules/ai/driving/driver.hpp"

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

bool is_off_route(Vec2 place, float radius, const Crew& asker) {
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

/// Whether going to `place` would take the yielder into the asker, the player or, given `others`, any friend.
bool is_barred(Vec2 place, const Crew& yielder, const Crew& asker, const Neighbours* others) {
    const sim::Tank& tank = yielder.tank;
    const auto meets = [&](const sim::Tank& other) {
        const float gap = distance(place, other.position);
        return gap < tank.radius() + other.radius() + passing_room &&
               gap < distance(tank.position, other.position);
    };
    bool barred = meets(asker.tank) || meets(yielder.world.player());
    if (others != nullptr) {
        others->for_each_near(place, tank.radius(), [&](std::size_t index) {
            barred = barred || meets(yielder.world.tanks[index]);
        });
    }
    return barred;
}

/// Breadth first. Empty if there is none.
std::vector<Tile> way_to_lay_by(const Crew& yielder, const Crew& asker, Tile start,
                                const Neighbours* others) {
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
bool make_way(Crew& yielder, const Crew& asker, const Neighbours* others) {
    const auto start = yielder.roads.footing(yielder.tank.position, yielder.hull().size);
    const std::vector<Tile> way = start ? way_to_lay_by(yielder, asker, *start, others) : std::vector<Tile>{};
    if (way.empty()) {
        return false;
    }
    Journey& journey = yielder.mind.journey;
    halt(yielder, Errand::give_way);
    journey.route.set(yielder.hull(), way);
    journey.route.pull(yielder.grid(), yielder.tank.position);
    journey.strayed = false;
    journey.wanted_pace = 1;
    journey.until = yielder.now() + to_ticks(longest_drive);
    Manners& manners = yielder.mind.manners;
    manners.yielding_to = asker.tank.id;
    manners.rank = std::min(asker.mind.manners.rank, manners.rank);
    manners.queued_until = manners.shoving_until = 0;
    manners.milestone_at = yielder.now();
    return true;
}

} // namespace

bool settle_right_of_way(Crew& crew, Crew& other, const Neighbours& neighbours) {
    Manners& own = crew.mind.manners;
    const Manners& theirs = other.mind.manners;
    if (theirs.yielding_to == crew.tank.id && !other.mind.journey.route.finished()) {
        return true;
    }
    if (crew.now() < own.next_request) {
        return false;
    }
    own.next_request = crew.now() + to_ticks(crew.tuning().patience);
    if (other.mind.journey.route.finished()) {
        return make_way(other, crew, &neighbours);
    }
    const bool senior = own.yielding_to != other.tank.id &&
                        std::pair(own.rank, crew.tank.id) < std::pair(theirs.rank, other.tank.id);
    Crew& first = senior ? crew : other;
    Crew& second = senior ? other : crew;
    // With friends behind both, the junior backs into its own, who then make way in their turn.
    return make_way(second, first, &neighbours) || make_way(first, second, &neighbours) ||
           make_way(second, first, nullptr);
}

bool still_giving_way(Crew& crew) {
    Journey& journey = crew.mind.journey;
    Manners& manners = crew.mind.manners;
    if (journey.errand != Errand::give_way) {
        return false;
    }
    const sim::Tank* other = crew.world.living_tank(manners.yielding_to);
    if (other != nullptr && journey.route.finished()) {
        const bool coming = other->command.drive() != Vec2{};
        journey.until = std::min(journey.until, crew.now() + to_ticks(coming ? longest_wait : idle_wait));
    }
    const bool gone_by = other == nullptr || (journey.route.finished() &&
                                              dot(other->velocity, other->position - crew.tank.position) > 0);
    const bool stuck = crew.now() < manners.shoving_until;
    if (!gone_by && !stuck && !journey.strayed && crew.now() < journey.until) {
        return true;
    }
    halt(crew);
    manners.yielding_to = Id::none;
    manners.rank = crew.tank.id;
    return false;
}

} // namespace ib::ai
