#include "content/levels/flaws/harm_flaws.hpp"

#include <algorithm>

namespace ib {

void check_harm(Inspection& in) {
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
        if (const TerrainKind& ground = in.terrain_at(tile_at(centre_of(enemy.at, enemy.kind->size())));
            ground.hurts()) {
            in.warn(enemy.at, fmt::format("{} starts in {}, which hurts it; move it to safe ground",
                                          thing_at(enemy.kind->name, enemy.at), ground.name));
        } else if (is_target && in.reach.can_hit(enemy) && !unhurt.can_hit(enemy)) {
            warn_of_crossing(enemy.kind->name, enemy.at);
        }
    }
}

} // namespace ib
