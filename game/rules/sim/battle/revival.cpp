#include "rules/sim/battle/revival.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/battle/regrouping.hpp"
#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/tanks/elbow_room.hpp"

#include <algorithm>
#include <cmath>

namespace ib::sim {
namespace {

constexpr int berth_reach = 6;     // tiles within which a wreck looks for better ground
constexpr float sliding_speed = 5; // tiles a second
constexpr Ticks revival_drain = 2; // lost in each tick with no friend beside it

const Tank* nearest_living_friend(const World& world, const Tank& player) {
    Lowest<const Tank*> nearest;
    for (const Tank& other : world.players()) {
        if (are_friends(player, other) && other.alive()) {
            nearest.offer(&other, distance(player.position, other.position));
        }
    }
    return nearest.thing;
}

/// The nearest ground round `middle` that lies still, and that a tank at `from` can safely drive to.
std::optional<Tile> berth_round(const World& world, const Tank& wreck, Tile middle, Tile from) {
    const nav::Grid& routes = world.terrain.routes();
    const int size = wreck.kind->size();
    const auto will_do = [&](Tile tile) {
        return routes.connected(from, tile, size) && routes.drift(tile) == 0;
    };
    if (const Tile here = tile_at(wreck.position, size); will_do(here)) {
        return here;
    }
    Lowest<std::optional<Tile>> nearest;
    for (const Tile tile : tiles_round(middle, berth_reach)) {
        if (will_do(tile)) {
            nearest.offer(tile, distance(wreck.position, centre_of(tile, size)));
        }
    }
    return nearest.thing;
}

/// One that lies where the battle is stays on that side, and it is the friend who is brought across.
void move_to_a_berth(World& world, Tank& wreck, const Tank& helper) {
    const int size = wreck.kind->size();
    const Tile here = tile_at(wreck.position, size);
    const bool stays = holds_its_side(world, wreck, helper);
    const std::optional<Tile> from = footing_of(world, stays ? wreck : helper);
    if (!from) {
        return;
    }
    std::optional<Tile> berth = berth_round(world, wreck, here, *from);
    if (!berth && !world.terrain.routes().connected(*from, here, size)) {
        berth = berth_round(world, wreck, *from, *from).value_or(*from);
    }
    if (berth && *berth != here) {
        const Vec2 place = centre_of(*berth, size);
        const Vec2 next = wreck.position + limited(place - wreck.position, sliding_speed * tick_seconds);
        const bool slides =
            distance(wreck.position, place) <= berth_reach && !world.terrain.under(next).stops_tanks;
        wreck.position = slides ? next : place;
    }
}

const Tank* friend_beside(const World& world, const Tank& wreck) {
    Lowest<const Tank*> nearest{.score = world.rules.battle.together.revive_range};
    for (const Tank& other : world.players()) {
        if (are_friends(wreck, other) && other.alive() &&
            world.terrain.clear_between(wreck.position, other.position)) {
            nearest.offer(&other, distance(wreck.position, other.position));
        }
    }
    return nearest.thing;
}

} // namespace

void revive(World& world, Tank& player, Id helper) {
    const TogetherTuning& tuning = world.rules.battle.together;
    player.health = std::max(
        1, static_cast<int>(std::lround(static_cast<float>(player.max_health) * tuning.revive_health)));
    player.shield = to_ticks(tuning.revive_shield);
    player.revival = 0;
    player.position =
        centre_of(footing_of(world, player).value_or(tile_at(player.position, player.kind->size())),
                  player.kind->size());
    player.aim = player.position + direction(player.turret);
    give_body(world, player);
    move_to_free_place(world, player, player.position);
    world.post(EventKind::revived, player, player.radius());
    world.events.back().by = helper;
    if (Tank* rescuer = find_by_id(world.tanks, helper)) {
        ++rescuer->contribution.revives;
    }
}

void tend_wrecks(World& world) {
    const Ticks needed = to_ticks(world.rules.battle.together.revive_time);
    if (needed == 0 || world.outcome != Outcome::running) {
        return;
    }
    for (Tank& wreck : world.players()) {
        const Tank* nearest = wreck.alive() ? nullptr : nearest_living_friend(world, wreck);
        if (nearest == nullptr) {
            continue;
        }
        move_to_a_berth(world, wreck, *nearest);
        if (const Tank* helper = friend_beside(world, wreck); helper == nullptr) {
            wreck.revival = std::max(0, wreck.revival - revival_drain);
        } else if (++wreck.revival >= needed) {
            revive(world, wreck, helper->id);
        }
    }
}

} // namespace ib::sim
