#include "rules/sim/battle/boss_health.hpp"

#include <numeric>

namespace ib::sim {
namespace {

/// A mod's longest chain of its toughest kinds would overflow an `int`.
int capped_sum(int one, int other) {
    constexpr int most = 1'000'000'000;
    return std::min(one + other, most);
}

int health_after(const Rules& rules, const TankKind& part) {
    int health = 0;
    for (const TankKind* phase : phases_of(rules, part)) {
        health += phase == &part ? 0 : phase->health;
    }
    return health;
}

int health_with_parts(const Rules& rules, const TankKind& phase) {
    int health = phase.health;
    for (const Part& part : phase.parts) {
        const TankKind& kind = *find_named(rules.enemies, part.kind);
        health = capped_sum(health, kind.health + health_after(rules, kind));
    }
    return health;
}

} // namespace

BossState boss_state(const World& world, const Tank& boss) {
    const TankKind& first = boss.placement != nullptr ? *boss.placement->kind : *boss.kind;
    BossState state{.id = boss.id};
    for (const TankKind* phase : phases_of(world.rules, first)) {
        state.phases.push_back(health_with_parts(world.rules, *phase));
    }
    const auto to_come = state.phases.begin() + (boss.placement != nullptr ? boss.phase : 1);
    state.health = std::accumulate(to_come, state.phases.end(), boss.health, capped_sum);
    for (const Tank& part : world.tanks) {
        if (part.mounted_on == boss.id) {
            state.health = capped_sum(state.health, part.health + health_after(world.rules, *part.kind));
        }
    }
    return state;
}

} // namespace ib::sim
