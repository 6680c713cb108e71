#include "watching.hpp"

namespace ib::test {
namespace {

constexpr std::string_view pinned_gunner = "speed = 0\nattack_range = 10\nawareness_range = 15";

Tactic settled_state(std::string_view map, int column) {
    Scenario battle(map, fixed_player + enemy("gunner", {column, 0}, pinned_gunner));
    battle.run(0.5F);
    return battle.frame().tanks[1].tactic;
}

TEST(States, FollowTheRangeToThePlayer) {
    const auto open = "P...................";
    EXPECT_EQ(settled_state(open, 5), Tactic::turn_shoot);
    EXPECT_EQ(settled_state(open, 6), Tactic::approach_shoot);
    EXPECT_EQ(settled_state(open, 10), Tactic::approach_shoot);
    EXPECT_EQ(settled_state(open, 11), Tactic::approach);
    EXPECT_EQ(settled_state(open, 15), Tactic::approach);
    EXPECT_EQ(settled_state(open, 16), Tactic::patrol);
}

TEST(States, AWallStopsShotsButNotTheSoundOfAnEngine) {
    EXPECT_EQ(settled_state("P.#...", 4), Tactic::approach);
    EXPECT_EQ(settled_state("P.~...", 4), Tactic::turn_shoot);
}

TEST(States, AGunnerClosesInFiringThenStopsAndKeepsHitting) {
    Scenario battle(open_field(20, 5, {1, 2}), fixed_player + enemy("gunner", {13, 2}));
    for (const Tactic tactic : {Tactic::approach, Tactic::approach_shoot, Tactic::turn_shoot}) {
        ASSERT_TRUE(battle.run_until([&] { return mind_of(battle).tactic == tactic; }, 5)) << name_of(tactic);
    }
    battle.run(0.5F);
    const Vec2 stand = battle.enemy().position;
    battle.run(6);
    EXPECT_EQ(battle.enemy().position, stand);
    EXPECT_NEAR(range_of(battle), 4.3F, 0.4F);
    EXPECT_GE(wounds_of(battle.player()), 3);
}

TEST(States, AGunnerSlowsAsItClosesIn) {
    Scenario battle(open_field(20, 5, {1, 2}), fixed_player + enemy("gunner", {13, 2}));
    const auto pace_at = [&](float range) {
        battle.run_until([&] { return range_of(battle) < range; }, 5);
        return length(battle.enemy().velocity) / battle.enemy().kind->speed;
    };
    EXPECT_NEAR(pace_at(8), 1, 0.02F);
    EXPECT_NEAR(pace_at(6.1F), 0.8F, 0.02F);
    EXPECT_NEAR(pace_at(4.7F), 0.5F, 0.02F);
}

TEST(States, DoNotFlickerWhileThePlayerDancesOnAThreshold) {
    const auto changes = [](const ScenarioOptions& options) {
        Scenario battle("P...........",
                        tough_player +
                            enemy("gunner", {6, 0}, std::string(pinned_gunner) + "\ngun = { push = 0 }"),
                        options);
        int count = 0;
        float way = 1;
        for (Ticks tick = 0; tick < to_ticks(10); ++tick) {
            way = range_of(battle) < 4.7F ? -1 : range_of(battle) > 5.3F ? 1 : way;
            const Tactic before = mind_of(battle).tactic;
            battle.press(driving({way * 0.5F, 0}));
            count += mind_of(battle).tactic != before ? 1 : 0;
        }
        return count;
    };
    EXPECT_LE(changes({}), 2);
    EXPECT_LE(changes(tuned([](MindTuning& minds) { minds.range_margin = 0; })), 10)
        << "the shortest stay alone";
    EXPECT_GT(changes(tuned([](MindTuning& minds) {
                  minds.range_margin = minds.shortest_stay = minds.shortest_stand = 0;
              })),
              20);
}

TEST(States, AWoundedGunnerPressesInWhereASteadyOneStands) {
    const auto final_range = [](const std::string& nerve) {
        Scenario battle("P.......",
                        fixed_player + enemy("gunner", {4, 0}, "health = 2\nwounded = '" + nerve + "'"));
        wound(battle);
        battle.run(5);
        return range_of(battle);
    };
    EXPECT_LT(final_range("charge"), 2);
    EXPECT_GT(final_range("steady"), 3.5F);
}

TEST(States, AWoundedTankTakesCoverAndLaterComesOut) {
    const auto map = "P..........\n"
                     "...........\n"
                     "......#....\n"
                     "......#....\n"
                     "...........";
    const std::string level = fixed_player + enemy("gunner", {5, 0}, "health = 2\nwounded = 'cover'");
    const auto hides = [](Scenario& battle) {
        const auto hidden = [&] {
            return !battle.world().terrain.clear_between(battle.player().position, battle.enemy().position);
        };
        wound(battle);
        if (!battle.run_until(hidden, 4)) {
            return false;
        }
        EXPECT_FALSE(battle.run_until([&] { return !hidden(); }, 3));
        EXPECT_TRUE(battle.run_until([&] { return !hidden(); }, 6));
        return true;
    };
    Scenario normal(map, level);
    Scenario without_cover(map, level,
                           with_difficulty([](Difficulty& difficulty) { difficulty.cover = false; }));
    EXPECT_TRUE(hides(normal));
    EXPECT_FALSE(hides(without_cover));
}

TEST(Learning, HitsRaiseATacticsWeightOnlyWhereTheDifficultyLearns) {
    const auto weight_after = [](const std::string& difficulty, int hits) {
        Scenario battle("P...g", fixed_player, {.difficulty = difficulty});
        battle.run_until([&] { return wounds_of(battle.player()) == hits; }, 30);
        battle.run(0.3F);
        return mind_of(battle).weights[static_cast<std::size_t>(Tactic::turn_shoot)];
    };
    EXPECT_FLOAT_EQ(weight_after("hard", 1), 0.6F);
    EXPECT_FLOAT_EQ(weight_after("hard", 8), 1);
    EXPECT_FLOAT_EQ(weight_after("normal", 8), 0.5F);
}

TEST(Learning, ATankThatIsPunishedForStandingStillTriesSomethingElse) {
    const auto gives_up_standing = [](const std::string& difficulty) {
        Scenario battle("P......", fixed_player + enemy("gunner", {3, 0}, "health = 100\nmass = 100"),
                        {.difficulty = difficulty});
        battle.run(0.3F);
        EXPECT_EQ(mind_of(battle).tactic, Tactic::turn_shoot);
        return battle.run_until([&] { return mind_of(battle).tactic == Tactic::approach_shoot; }, 3,
                                aimed_at({6, 0.5F}, {.fire = true}));
    };
    EXPECT_TRUE(gives_up_standing("hard"));
    EXPECT_FALSE(gives_up_standing("normal"));
}

TEST(Learning, EachFailureLowersATacticsWeightDownToAFloor) {
    Scenario battle("P......",
                    fixed_player + enemy("gunner", {3, 0}, "health = 100\nspeed = 0\ngun = { damage = 0 }"),
                    {.difficulty = "hard"});
    const auto standing = [&] {
        return mind_of(battle).weights[static_cast<std::size_t>(Tactic::turn_shoot)];
    };
    battle.run(0.3F);
    wound(battle);
    battle.run(0.3F);
    EXPECT_FLOAT_EQ(standing(), 0.35F);
    battle.run(10, {.fire = true});
    EXPECT_FLOAT_EQ(standing(), 0.1F);
}

} // namespace
} // namespace ib::test
