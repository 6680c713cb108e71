#include "watching.hpp"

namespace ib::test {
namespace {

TEST(Senses, ATankShowsThatItHasNoticedThePlayerOnce) {
    Scenario battle("P.......g", fixed_player);
    int events = 0;
    int marked_ticks = 0;
    watch(battle, 3, [&] {
        const Frame frame = battle.frame();
        events += static_cast<int>(std::ranges::count(frame.events, EventKind::noticed, &Event::kind));
        marked_ticks += frame.tanks[1].mark == Mark::noticed ? 1 : 0;
    });
    EXPECT_EQ(events, 1);
    EXPECT_EQ(marked_ticks, ticks_per_second);
}

TEST(Senses, ItGoesToWhereThePlayerLastWasSearchesAndGivesUp) {
    const auto reaches_the_spot = [](const ScenarioOptions& options) {
        Scenario battle(
            open_field(60, 3, {8, 1}),
            tough_player + "speed = 30\n" +
                enemy("gunner", {1, 1}, "attack_range = 0\nawareness_range = 7.5\nidle = 'stand'"),
            options);
        battle.run(0.3F);
        battle.run(3, driving({1, 0}));
        const bool came = battle.enemy().position.x > 6.5F;
        EXPECT_EQ(battle.frame().tanks[1].mark, came ? Mark::searching : Mark::none);
        EXPECT_EQ(mind_of(battle).tactic, came ? Tactic::approach : Tactic::patrol);
        battle.run(6);
        EXPECT_EQ(mind_of(battle).tactic, Tactic::patrol);
        EXPECT_FALSE(mind_of(battle).last_known);
        return came;
    };
    EXPECT_TRUE(reaches_the_spot({}));
    EXPECT_FALSE(reaches_the_spot(tuned([](MindTuning& minds) { minds.memory = minds.search_time = 0; })));
}

TEST(Senses, ABushHidesThePlayerUntilAShotGivesItAway) {
    Scenario battle("P*.......", tough_player + enemy("gunner", {8, 0}, "speed = 0"));
    battle.run_until([&] { return battle.player().position.x > 1.2F; }, 1, driving({1, 0}));
    battle.run(7);
    EXPECT_EQ(mind_of(battle).tactic, Tactic::patrol);
    EXPECT_EQ(battle.count(EventKind::shell_fired), 0);

    battle.run(0.4F, aimed_at({1.5F, -1}, {.fire = true}));
    EXPECT_EQ(mind_of(battle).tactic, Tactic::approach_shoot);
}

TEST(Senses, AHitFromBeyondItsHearingBringsItLooking) {
    Scenario battle(open_field(20, 1, {0, 0}), fixed_player + enemy("gunner", {18, 0}, "idle = 'stand'"));
    battle.run(1);
    ASSERT_EQ(mind_of(battle).tactic, Tactic::patrol);
    wound(battle);
    EXPECT_TRUE(battle.run_until([&] { return range_of(battle) < 9; }, 6));
}

TEST(Senses, AnAlertTankHuntsFromAnyDistanceEvenIfItArrivesLate) {
    const auto arrives = [](const std::string& alert) {
        Scenario battle(open_field(40, 3, {0, 0}),
                        fixed_player +
                            "[[wave]]\nafter = 1\n[[wave.enemies]]\nkind = 'gunner'\nat = [38, 1]\n"
                            "idle = 'stand'\nalert = " +
                            alert);
        return battle.run_until([&] { return wounds_of(battle.player()) > 0; }, 25);
    };
    EXPECT_TRUE(arrives("true"));
    EXPECT_FALSE(arrives("false"));
}

TEST(Senses, ARaiderGoesForTheBaseButFightsBack) {
    const auto map = "......................\n"
                     "......................\n"
                     "......................\n"
                     "......................\n"
                     "......................\n"
                     "......................\n"
                     ".......P..............";
    const std::string defend =
        fixed_player + "[objective]\ngoal = 'defend'\nat = [0, 0]\nbase_health = 100\n";
    Scenario battle(map, defend + enemy("gunner", {20, 0}, "raider = true\nhealth = 50"));
    const auto& base = *battle.world().living_tank(battle.world().progress.base);
    battle.run(14);
    EXPECT_GT(wounds_of(base), 0);
    EXPECT_EQ(wounds_of(battle.player()), 0);

    EXPECT_TRUE(battle.run_until([&] { return wounds_of(battle.player()) > 0; }, 8,
                                 aimed_at(battle.enemy().position, {.fire = true})));
}

TEST(Senses, ARaiderShootsThroughBrickRoundTheBaseButNotAtSteel) {
    const auto shots_at = [](char wall) {
        std::string map = "..W.........#.\n"
                          "..W.........#.\n"
                          "WWW.........#P";
        std::ranges::replace(map, 'W', wall);
        Scenario battle(map, "[objective]\ngoal = 'defend'\nat = [0, 0]\nbase_health = 1\n" +
                                 enemy("gunner", {11, 0}, "raider = true"));
        EXPECT_EQ(battle.run_until(EventKind::battle_lost, 20), wall == '%');
        return battle.count(EventKind::shell_fired);
    };
    EXPECT_GE(shots_at('%'), 3);
    EXPECT_EQ(shots_at('#'), 0);
}

TEST(Senses, ItTakesTheDifficultysReactionTimeToMove) {
    const auto first_move = [](Seconds reaction) {
        Scenario battle("P...........g", fixed_player,
                        with_difficulty([&](Difficulty& difficulty) { difficulty.reaction = reaction; }));
        battle.run_until([&] { return battle.enemy().velocity != Vec2{}; }, 3);
        return to_seconds(battle.world().tick);
    };
    EXPECT_NEAR(first_move(1) - first_move(0), 1, 0.05F);
}

TEST(Senses, APickedUpWeaponGivesAwayAPlayerInABushToo) {
    Scenario battle("PH*......", tough_player + enemy("gunner", {8, 0}, "speed = 0"));
    battle.run_until([&] { return battle.player().position.x > 2.2F; }, 1, driving({1, 0}));
    battle.run(7);
    ASSERT_EQ(mind_of(battle).tactic, Tactic::patrol);
    battle.run(0.4F, aimed_at({0, 0.5F}, {.missile = true}));
    EXPECT_NE(mind_of(battle).tactic, Tactic::patrol);
}

} // namespace
} // namespace ib::test
