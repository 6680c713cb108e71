#include "rules/sim/shots/relays.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/sight.hpp"

namespace ib::sim {
namespace {

Id linked_from(const World& world, const Relay& relay) {
    const auto is_linked = [&](const Relay& other) {
        return other.id != relay.id && tile_at(other.position) == relay.link;
    };
    const auto found = relay.link ? std::ranges::find_if(world.relays, is_linked) : world.relays.end();
    return found != world.relays.end() ? found->id : Id::none;
}

Id seen_from(const World& world, const Relay& relay, Team side) {
    Lowest<Id> nearest{Id::none, relay.kind->relay_range};
    for_each_in_turn(world, [&](const Tank& tank) {
        const float range = distance(relay.position, tank.position);
        if (range < nearest.score && is_fair_game(world, tank) && tank.team != side && tank.alive() &&
            tank.living_parts == 0 && !concealed(world, tank) &&
            world.terrain.clear_between(relay.position, tank.position)) {
            nearest.offer(tank.id, range);
        }
    });
    return nearest.thing;
}

bool catches(const World& world, const Relay& relay, const Missile& missile, Vec2 from) {
    const Vec2 to = missile.flight.position;
    const bool wanted = missile.target == Id::none ? std::ranges::count(missile.relays, relay.id) == 0
                                                   : missile.target == relay.id;
    const auto fraction =
        wanted ? reaches_disc(from, to, relay.position, relay.kind->radius + missile.origin.weapon->radius)
               : std::nullopt;
    return fraction && world.terrain.clear_between(mix(from, to, *fraction), relay.position);
}

} // namespace

std::optional<HomingTarget> locate(const World& world, Id id) {
    if (const Tank* tank = world.living_tank(id)) {
        return HomingTarget{tank->position, tank->velocity, tank->hull, tank->radius()};
    }
    if (const Relay* relay = find_by_id(world.relays, id)) {
        return HomingTarget{.position = relay->position, .hit_radius = relay->kind->radius, .waypoint = true};
    }
    return std::nullopt;
}

RelayState state_of(const World& world, const Relay& relay, Team side) {
    return {.id = relay.id,
            .kind = relay.kind->name,
            .position = relay.position,
            .radius = relay.kind->radius,
            .link = linked_from(world, relay),
            .sees = seen_from(world, relay, side)};
}

const Relay* pass_through_relay(const World& world, Missile& missile, Vec2 from) {
    const auto relay = std::ranges::find_if(
        world.relays, [&](const Relay& one) { return catches(world, one, missile, from); });
    if (relay == world.relays.end() || !is_players(missile.origin.team)) {
        return nullptr;
    }
    missile.relays.push_back(relay->id);
    missile.target = state_of(world, *relay, missile.origin.team).onward(missile.relays);
    if (const auto next = locate(world, missile.target)) {
        redirect(missile.flight, relay->position, next->position);
    }
    return &*relay;
}

} // namespace ib::sim
