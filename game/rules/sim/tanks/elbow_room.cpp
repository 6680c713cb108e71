#include "rules/sim/tanks/elbow_room.hpp"

#include "base/core/lowest.hpp"
#include "rules/nav/clearance.hpp"
#include "rules/sim/shots/damage.hpp"

namespace ib::sim {
namespace {

/// Box2D lets a hull that is pushed hard sink a little way into a wall: less than this share of its radius.
constexpr float give = 0.25F;

/// A hull there would overlap no other body, and touch no pick-up, switch or exit.
bool is_free(const World& world, const Tank& tank, Vec2 place) {
    const float radius = tank.radius();
    const auto overlaps = [&](const auto* body) {
        return body != nullptr && distance(place, body->position) < radius + body->kind->radius;
    };
    const auto meets_body = [&](Id id) {
        const Tank* other = find_by_id(world.tanks, id);
        return id != tank.id && (other == nullptr ? overlaps(find_by_id(world.props, id))
                                                  : !other->is_part() && overlaps(other));
    };
    const auto touches = [&](const auto& thing) { return world.touches(place, radius, thing.position); };
    const Objective& objective = world.objective();
    return std::ranges::none_of(world.physics.discs_near(place, place, radius), meets_body) &&
           std::ranges::none_of(world.pickups, touches) && std::ranges::none_of(world.switches, touches) &&
           !(site_of(objective.goal) == Site::exit && world.touches(place, radius, centre_of(objective.at)));
}

/// Whether it is sunk in that tile's wall. One that never moves may stand in water.
bool is_sunk_in(const World& world, const Tank& tank, Tile tile) {
    const TerrainKind& ground = world.terrain.at(tile);
    return ground.stops_tanks && (tank.mobile() || ground.stops_shots) &&
           distance(tank.position, nearest_in(tile, tank.position)) < tank.radius() * (1 - give);
}

bool is_wedged(const World& world, const Tank& tank) {
    for (const Tile tile : tiles_near(tank.position, tank.radius())) {
        if (is_sunk_in(world, tank, tile)) {
            return true;
        }
    }
    return false;
}

void put(Tank& tank, Vec2 place) {
    tank.aim += place - tank.position;
    tank.position = place;
    tank.body.place(place);
}

} // namespace

bool move_to_free_place(World& world, Tank& tank, Vec2 from) {
    const nav::Grid& grid = world.terrain.routes();
    const nav::Hull hull{tank.radius(), tank.kind->size()};
    Lowest<std::optional<Vec2>> nearest;
    for (const Tile tile : tiles_round(tile_at(from, hull.size), nav::largest_hull * hull.size)) {
        const Vec2 place = centre_of(tile, hull.size);
        if (grid.fits(tile, hull.size) && nav::clear_way(grid, hull, from, place) &&
            is_free(world, tank, place)) {
            nearest.offer(place, distance(from, place));
        }
    }
    if (nearest.thing) {
        put(tank, *nearest.thing);
    }
    return nearest.thing.has_value();
}

void set_down(World& world, Tank& tank, Tile tile) {
    const int size = tank.kind->size();
    const int anywhere = std::max(world.terrain.width(), world.terrain.height());
    const auto ground = world.terrain.routes().nearest_fit(centre_of(tile, size), size, anywhere);
    if (!ground) {
        return;
    }
    if (!move_to_free_place(world, tank, centre_of(*ground, size))) {
        put(tank, centre_of(*ground, size));
    }
    tank.velocity = {};
    tank.body.set_velocity({});
    world.post(EventKind::tank_arrived, tank, tank.radius());
}

void land(World& world, Tank& tank) {
    if (!world.rules_at_least(2) || tank.is_part()) {
        return;
    }
    for (const Tile tile : tiles_near(tank.position, tank.radius())) {
        if (is_sunk_in(world, tank, tile)) {
            chip_wall(world, tile, world.terrain.at(tile).health, bearing(tank.position, centre_of(tile)));
        }
    }
    free_if_wedged(world, tank);
}

void push_aside_those_under(World& world, const Tank& arrival) {
    if (!world.rules_at_least(2)) {
        return;
    }
    for (const Id id : world.physics.discs_near(arrival.position, arrival.position, arrival.radius())) {
        if (Tank* under = find_by_id(world.tanks, id);
            under != nullptr && under != &arrival && under->mobile() &&
            distance(under->position, arrival.position) < arrival.radius()) {
            move_to_free_place(world, *under, under->position);
        }
    }
}

bool free_if_wedged(World& world, Tank& tank, int farthest_ground) {
    if (!world.rules_at_least(2) || !is_wedged(world, tank)) {
        return true;
    }
    // One step cannot press it half way through a wall, so the nearest ground is on its own side.
    const int size = tank.kind->size();
    const auto ground = world.terrain.routes().nearest_fit(tank.position, size, farthest_ground);
    if (ground && !move_to_free_place(world, tank, centre_of(*ground, size))) {
        put(tank, centre_of(*ground, size));
    }
    return ground.has_value();
}

} // namespace ib::sim
