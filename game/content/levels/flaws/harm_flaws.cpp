#include "content/levels/flaws/harm_flaws.hpp"

#include <algorithm>

namespace ib {
namespace {

void warn_of_footing(Inspection& in, const TileMap<TerrainId>& terrain,
                     const std::vector<EnemyPlacement>& tanks, std::string_view verb) {
    for (const EnemyPlacement& tank : tanks) {
        const TerrainKind& ground = in.rules.terrain[terrain[tile_at(centre_of(tank.at, tank.kind->size()))]];
        if (ground.hurts()) {
            in.warn(tank.at, fmt::format("{} {} in {}, which hurts it; move it to safe ground",
                                         thing_at(tank.kind->name, tank.at), verb, ground.name));
        }
    }
}

/// Leaves out what lifts again, as a press does.
void lay_for_good(const Rules& rules, const std::vector<Patch>& patches, TileMap<TerrainId>& terrain) {
    for (const Patch& patch : patches) {
        for (const Tile tile : patch.tiles) {
            terrain[tile] = rules.terrain[patch.terrain].lasts > 0 ? terrain[tile] : patch.terrain;
        }
    }
}

/// Triggers fire in any order, so ground that anything makes safe is taken to be safe.
TileMap<TerrainId> safest_ground(const Level& level, const Rules& rules) {
    std::vector<Patch> patches;
    for (const Wave& wave : level.waves) {
        std::ranges::copy(wave.terrain, std::back_inserter(patches));
    }
    for (const then::Lay* laid : all_among<then::Lay>(level.triggers)) {
        patches.push_back(laid->patches.front());
    }
    std::erase_if(patches, [&](const Patch& patch) { return rules.terrain[patch.terrain].hurts(); });
    TileMap<TerrainId> terrain = level.terrain;
    lay_for_good(rules, patches, terrain);
    return terrain;
}

} // namespace

void check_footing(Inspection& in) {
    warn_of_footing(in, in.level.terrain, in.level.enemies, "starts");
    warn_of_footing(in, in.level.terrain, in.level.allies, "starts");

    const TileMap<TerrainId> safest = safest_ground(in.level, in.rules);
    TileMap<TerrainId> terrain = in.level.triggers.empty() ? in.level.terrain : safest;
    for (const Wave& wave : in.level.waves) {
        lay_for_good(in.rules, wave.terrain, terrain);
        warn_of_footing(in, terrain, wave.enemies, "lands");
    }

    terrain = safest;
    for (const Trigger& trigger : in.level.triggers) {
        const std::vector<const then::Lay*> lays = trigger.all<then::Lay>();
        for (const then::Lay* laid : lays) {
            lay_for_good(in.rules, {laid->patches.front()}, terrain);
        }
        for (const then::Bring* things : trigger.all<then::Bring>()) {
            warn_of_footing(in, terrain, things->tanks, "lands");
        }
        for (const then::Lay* laid : lays) {
            for (const Tile tile : laid->patches.front().tiles) {
                terrain[tile] = safest[tile];
            }
        }
    }
}

void check_crossings(Inspection& in) {
    bool any = false;
    in.level.terrain.for_each_tile([&](Tile tile) { any = any || in.terrain_at(tile).hurts(); });
    if (!any) {
        return;
    }
    const Reach unhurt(in.level, in.rules, Reach::Daring::safe_ground);
    const auto warn_of_crossing = [&](std::string_view name, Tile at) {
        in.warn(at,
                thing_at(name, at) + " can be reached only across ground that hurts; lay a safe way to it");
    };
    const Objective& objective = in.level.objective;
    const Victory victory = victory_in(objective.goal);
    if (victory == Victory::exit_reached && in.reach.can_drive_to(objective.at) &&
        !unhurt.can_drive_to(objective.at)) {
        warn_of_crossing("exit", objective.at);
    }
    for (const EnemyPlacement& enemy : in.level.enemies) {
        const bool is_target =
            victory == Victory::all_destroyed || (victory == Victory::marked_destroyed && enemy.marked);
        if (is_target && in.reach.can_hit(enemy) && !unhurt.can_hit(enemy)) {
            warn_of_crossing(enemy.kind->name, enemy.at);
        }
    }
}

} // namespace ib
