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

TEST(Steadiness, ATankSwingsItsHullRoundBeforeItDrives) {
    const auto error_on_setting_off = [](std::string_view stats) {
        Scenario battle(open_field(14, 5, {0, 2}), fixed_player + enemy("gunner", {12, 2}, stats));
        EXPECT_TRUE(battle.run_until([&] { return battle.enemy().velocity != Vec2{}; }, 3));
        return std::abs(turn_between(battle.enemy().hull, 180));
    };
    EXPECT_LT(error_on_setting_off("facing = 0"), 40);
    EXPECT_GT(error_on_setting_off("facing = 0\ndrive_cone = 180"), 170);
}

TEST(Steadiness, ATurretDoesNotStirForATargetThatOnlyCreeps) {
    const auto ticks_astir = [](const ScenarioOptions& options) {
        Scenario battle(open_field(10, 5, {0, 1}),
                        tough_player + "speed = 0.1\n" +
                            enemy("gunner", {8, 1}, "speed = 0\ngun = { reload = 100, push = 0 }"),
                        options);
        EXPECT_TRUE(battle.run_until(EventKind::shell_fired, 5));
        int ticks = 0;
        for (Ticks tick = 0; tick < to_ticks(5); ++tick) {
            const Degrees before = battle.enemy().turret;
            battle.press(driving({0, 1}));
            ticks += battle.enemy().turret != before ? 1 : 0;
        }
        return ticks;
    };
    EXPECT_LT(ticks_astir({}), 20);
    EXPECT_GT(ticks_astir(tuned([](MindTuning& minds) { minds.dead_band = 0; })), 80);
}

TEST(Steadiness, AGunnerEasesFromOnePaceToTheNext) {
    const auto hardest_braking = [](const ScenarioOptions& options) {
        Scenario battle(open_field(20, 5, {1, 2}), fixed_player + enemy("gunner", {13, 2}), options);
        float hardest = 0;
        while (range_of(battle) > 4.8F && battle.world().tick < to_ticks(10)) {
            const float before = length(battle.enemy().velocity);
            battle.press({});
            hardest = std::max(hardest, before - length(battle.enemy().velocity));
        }
        return hardest;
    };
    EXPECT_LT(hardest_braking({}), 0.12F);
    EXPECT_GT(hardest_braking(tuned([](MindTuning& minds) { minds.pace_blend = 1000; })), 0.3F);
}

} // namespace
} // namespace ib::test
