#include "rules/sim/battle/regrouping.hpp"

#include "rules/sim/tanks/elbow_room.hpp"

#include <algorithm>

namespace ib::sim {
namespace {

constexpr int footing_reach = 3; // tiles
constexpr Ticks regroup_interval = 15;

/// The most that there is to do on one side of a parting.
enum class Stake : std::uint8_t { nothing, errand, enemies, objective };

Stake stake_round(const World& world, Tile footing, int size) {
    const nav::Grid& routes = world.terrain.routes();
    const auto is_here = [&](Vec2 place) {
        const std::optional<Tile> ground = routes.nearest_fit(place, size, size);
        return ground && routes.connected(footing, *ground, size);
    };
    const Objective& objective = world.objective();
    if ((site_of(objective.goal) != Site::none && is_here(centre_of(objective.at))) ||
        (objective.marker && is_here(centre_of(*objective.marker)))) {
        return Stake::objective;
    }
    if (std::ranges::any_of(world.tanks, [&](const Tank& tank) {
            return tank.team == Team::enemy && is_here(tank.position);
        })) {
        return Stake::enemies;
    }
    for (std::size_t index = 0; const Trigger& trigger : world.level.triggers) {
        const bool is_spent = world.story.triggers[index++].fired.times > 0 && !trigger.repeats;
        if (const auto area = is_spent ? std::nullopt : area_entered(trigger.when);
            area && is_here(area->middle())) {
            return Stake::errand;
        }
    }
    const auto awaits = [&](const Switch& plate) { return !plate.pressed && is_here(plate.position); };
    return std::ranges::any_of(world.switches, awaits) ? Stake::errand : Stake::nothing;
}

struct Parting {
    Stake own{};
    Stake other{};
};

/// Nothing if the first could drive to the second, or if either is far from any ground.
std::optional<Parting> parting_of(const World& world, const Tank& player, const Tank& other) {
    const int size = player.kind->size();
    const std::optional<Tile> here = footing_of(world, player);
    const std::optional<Tile> there = world.terrain.routes().nearest_fit(other.position, size, footing_reach);
    if (!here || !there || world.terrain.routes().connected(*here, *there, size)) {
        return std::nullopt;
    }
    return Parting{stake_round(world, *here, size), stake_round(world, *there, size)};
}

/// The friend with most at stake, among those who are in the battle while this player is not. Null for none.
const Tank* friend_to_join(const World& world, Tank& player) {
    const Tank* best = nullptr;
    Stake most = Stake::nothing;
    for (const Tank& other : world.players()) {
        if (!are_friends(player, other)) {
            continue;
        }
        const std::optional<Parting> parting = parting_of(world, player, other);
        if (!parting ||
            !other.alive()) { // so a level may start its seats apart, and keep them so while both live
            player.stranded = player.stranded.value_or(0);
        }
        if (parting && parting->own < Stake::enemies && parting->other > std::max(parting->own, most)) {
            best = &other;
            most = parting->other;
        }
    }
    return best;
}

} // namespace

std::optional<Tile> footing_of(const World& world, const Tank& player) {
    const nav::Grid& routes = world.terrain.routes();
    const int size = player.kind->size();
    const Tile here = tile_at(player.position, size);
    return routes.fits(here, size) ? here : routes.nearest_fit(player.position, size, footing_reach);
}

bool holds_its_side(const World& world, const Tank& wreck, const Tank& helper) {
    const std::optional<Parting> parting = parting_of(world, wreck, helper);
    return parting && world.rules.battle.together.regroup_time > 0 &&
           (parting->own >= Stake::enemies || parting->own > parting->other);
}

void regroup(World& world) {
    const Ticks patience = to_ticks(world.rules.battle.together.regroup_time);
    if (world.seats == 1 || patience == 0 || world.outcome != Outcome::running ||
        world.tick % regroup_interval != 1) {
        return;
    }
    for (Tank& player : world.players()) {
        const Tank* other = friend_to_join(world, player);
        if (!player.stranded) {
            continue;
        }
        player.stranded = other != nullptr && player.alive() ? *player.stranded + regroup_interval : 0;
        if (other != nullptr && *player.stranded >= patience) {
            set_down(world, player, tile_at(other->position, player.kind->size()));
            player.stranded = 0;
        }
    }
}

} // namespace ib::sim
