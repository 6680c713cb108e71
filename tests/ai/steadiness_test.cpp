#include "watching.hpp"

namespace ib::test {
namespace {

/// How often the first enemy's hull turns back within a tenth of a second, by enough to be seen.
int hull_flicks(Scenario& battle, Seconds time) {
    int flicks = 0;
    Degrees hull = battle.enemy().hull;
    Degrees last_turn = 0;
    Ticks turned_at = 0;
    watch(battle, time, [&] {
        const Degrees turn = turn_between(std::exchange(hull, battle.enemy().hull), battle.enemy().hull);
        if (std::abs(turn) > 0.7F) {
            flicks += turn * last_turn < 0 && battle.world().tick - turned_at <= 6 ? 1 : 0;
            last_turn = turn;
            turned_at = battle.world().tick;
        }
    });
    return flicks;
}

TEST(Steadiness, NoHullTremblesOnPatrolOrInAFight) {
    for (const auto* kind : {"gunner", "scout", "heavy", "carrier", "sniper", "banker", "mortar", "layer",
                             "rammer", "jammer", "mender"}) {
        for (const auto* mood : {"awareness_range = 0", "alert = true"}) {
            Scenario battle(open_field(40, 24, {4, 4}), fixed_player + enemy(kind, {28, 15}, mood));
            EXPECT_LE(hull_flicks(battle, 20), 10) << kind << ", " << mood;
        }
    }
}

} // namespace
} // namespace ib::test
