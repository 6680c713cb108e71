#include "rules/ai/driving/footing.hpp"

#include "base/core/lowest.hpp"

namespace ib::ai {
namespace {

/// Less than half a tile, so that a route along a brink never sets it off.
constexpr float brink_margin = 0.35F;
/// Time enough to turn on the spot.
constexpr Seconds belt_foresight = 1.5F;
constexpr int farthest_refuge = 4; // tiles

bool is_carried_to_harm(const sim::Terrain& terrain, Vec2 point) {
    constexpr int strides = 10;
    for (int stride = 0; stride < strides && !terrain.under(point).hurts(); ++stride) {
        point += terrain.carry_at(point) * (belt_foresight / strides);
    }
    return terrain.under(point).hurts();
}

bool is_open_between(const sim::Terrain& terrain, Vec2 from, Vec2 to) {
    const int strides = static_cast<int>(4 * distance(from, to)) + 1;
    for (int stride = 1; stride < strides; ++stride) {
        const TerrainKind& ground =
            terrain.under(mix(from, to, static_cast<float>(stride) / static_cast<float>(strides)));
        if (ground.stops_tanks || (ground.hurts() && !terrain.under(from).hurts())) {
            return false;
        }
    }
    return true;
}

/// To the nearest place where it could stand safely, or with none, upstream.
Vec2 way_to_safety(const Agent& agent) {
    const sim::Terrain& terrain = agent.world.terrain;
    const Vec2 here = agent.tank.position;
    const int size = agent.hull().size;
    Lowest<Vec2> nearest{here - terrain.carry_at(here)};
    for (const Tile tile : tiles_round(tile_at(here, size), farthest_refuge)) {
        const Vec2 place = centre_of(tile, size);
        if (distance(here, place) < nearest.score && agent.grid().fits(tile, size) &&
            !is_carried_to_harm(terrain, place) && is_open_between(terrain, here, place)) {
            nearest.offer(place, distance(here, place));
        }
    }
    return normalized(nearest.thing - here);
}

} // namespace

void keep_footing(const Agent& agent, Command& command) {
    const sim::Terrain& terrain = agent.world.terrain;
    if (!terrain.lively()) {
        return;
    }
    const Vec2 here = agent.tank.position;
    Vec2 wanted = agent.mind.journey.route.finished() ? Vec2{} : command.drive();
    if (terrain.under(here).hurts() || terrain.under(here + normalized(wanted) * brink_margin).hurts()) {
        wanted = {};
        command.set_drive({});
    }
    if (wanted == Vec2{} && is_carried_to_harm(terrain, here)) {
        command.set_drive(way_to_safety(agent));
    } else if (const Vec2 carry = terrain.carry_at(here);
               carry != Vec2{} && (wanted != Vec2{} || agent.is_escorted())) {
        // A belt that goes its way is welcome. An escort that has stopped holds its place against it.
        const Vec2 course = normalized(wanted);
        const Vec2 unwanted = carry - course * std::max(0.0F, dot(carry, course));
        const float speed = sim::top_speed(agent.world, agent.tank) * terrain.under(here).speed;
        command.set_drive(limited(wanted - unwanted / speed, 1));
    }
}

} // namespace ib::ai
