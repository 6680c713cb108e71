#include "rules/sim/world.hpp"

#include "rules/sim/battle/spawning.hpp"

namespace ib::sim {

World::World(const Rules& battle_rules, const Level& battle_level, Difficulty battle_difficulty,
             Assists battle_assists, std::uint64_t seed)
    : rules(battle_rules), level(battle_level), difficulty(std::move(battle_difficulty)),
      assists(battle_assists), random(seed), terrain(rules, level.terrain, physics) {
    spawn_player(*this);
    for (const EnemyPlacement& enemy : level.enemies) {
        spawn_enemy(*this, enemy);
    }
    if (site_of(level.objective.goal) == Site::base) {
        spawn_base(*this);
    }
    for (const Placement& prop : level.props) {
        spawn_prop(*this, prop.kind, centre_of(prop.at));
    }
    for (const Placement& pickup : level.pickups) {
        spawn_pickup(*this, pickup.kind, centre_of(pickup.at));
    }
    for (std::size_t gate = 0; gate < level.gates.size(); ++gate) {
        for (const Tile tile : level.gates[gate].switches) {
            switches.push_back({.position = centre_of(tile), .gate = gate});
        }
    }
}

} // namespace ib::sim
