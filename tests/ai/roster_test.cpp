#include "watching.hpp"

namespace ib::test {
namespace {

const std::string arena = open_field(24, 17, {6, 8});

TEST(Roster, EveryKindWarnsBeforeItStrikesAndNoneStrikesInTheFirstThreeSeconds) {
    for (const auto* kind : {"gunner", "scout", "heavy", "turret", "carrier", "sniper", "banker", "mortar",
                             "layer", "rammer", "jammer", "mender"}) {
        Scenario battle(arena, fixed_player + enemy(kind, {12, 8}));
        ASSERT_TRUE(battle.run_until(EventKind::windup_began, 6)) << kind;
        EXPECT_EQ(wounds_of(battle.player()), 0) << kind;
        EXPECT_TRUE(battle.run_until(EventKind::tank_hit, 10)) << kind;
        EXPECT_GT(battle.world().tick, to_ticks(3)) << kind;
    }
}

TEST(Roster, AScoutCirclesThePlayer) {
    const auto angle_swept = [](const std::string& movement) {
        Scenario battle(arena, fixed_player + enemy("scout", {14, 8}, "movement = '" + movement + "'"));
        Degrees swept = 0;
        Degrees last = 0;
        watch(battle, 10, [&] {
            const Degrees now = bearing(battle.player().position, battle.enemy().position);
            swept += turn_between(std::exchange(last, now), now);
        });
        return std::abs(swept);
    };
    EXPECT_GT(angle_swept("circle"), 360);
    EXPECT_LT(angle_swept("advance"), 20);
}

TEST(Roster, AHeavyTurnsItsArmourToThePlayer) {
    Scenario battle(arena, fixed_player + enemy("heavy", {10, 8}, "facing = 0"));
    const Command fire = aimed_at(battle.enemy().position, {.fire = true});
    battle.run(0.8F, fire);
    EXPECT_EQ(wounds_of(battle.enemy()), 2);
    battle.run(5);
    battle.run(3, fire);
    EXPECT_EQ(wounds_of(battle.enemy()), 2);
}

TEST(Roster, ACarriersMissileCanBeShotDownOrOutTurned) {
    const auto hit_despite = [](const std::function<void(Scenario&)>& answer) {
        Scenario battle(arena, tough_player +
                                   enemy("carrier", {15, 8}, "launcher = { reload = 100 }\nhealth = 100"));
        EXPECT_TRUE(battle.run_until(EventKind::missile_fired, 5));
        battle.run_until(
            [&] {
                return distance(battle.world().missiles.at(0).flight.position, battle.player().position) < 3;
            },
            3);
        answer(battle);
        battle.run(4);
        return wounds_of(battle.player()) > 0;
    };
    EXPECT_TRUE(hit_despite([](Scenario&) {}));
    EXPECT_FALSE(
        hit_despite([](Scenario& battle) { battle.press(aimed_at({15.5F, 8.5F}, {.fire = true})); }));
    EXPECT_FALSE(hit_despite([](Scenario& battle) { battle.run(1.5F, driving({0.6F, 1})); }));
}

TEST(Roster, ASnipersLineStandsStillLongEnoughToStepOffIt) {
    const auto hit = [](Vec2 dodge) {
        Scenario battle(arena, tough_player + enemy("sniper", {21, 8}));
        EXPECT_TRUE(battle.run_until([&] { return battle.enemy().gun.aim_frozen(); }, 6));
        EXPECT_FALSE(battle.frame().tanks[1].sight_line.empty());
        battle.run(0.3F); // a person's reaction
        battle.run(1, driving(dodge));
        return wounds_of(battle.player()) > 0;
    };
    EXPECT_TRUE(hit({}));
    EXPECT_FALSE(hit({0, 1}));
}

TEST(Roster, ASniperBacksAwayFromAPlayerWhoGetsClose) {
    const auto range_kept = [](std::string_view stats) {
        Scenario battle(arena, fixed_player + enemy("sniper", {9, 8}, stats));
        battle.run(4);
        return range_of(battle);
    };
    EXPECT_GT(range_kept(""), 5);
    EXPECT_LT(range_kept("keep_range = 0"), 3.1F);
}

TEST(Roster, ABankerAndAMortarHitAPlayerWhoIsBehindAWall) {
    const auto hits = [](std::string_view kind, const std::string& stats) {
        Scenario battle(".........\n"
                        "....%....\n"
                        ".P..%....\n"
                        "....%....\n"
                        "....%....",
                        fixed_player + enemy(kind, {7, 2}, "speed = 0\n" + stats));
        return battle.run_until(EventKind::tank_hit, 8);
    };
    EXPECT_TRUE(hits("banker", ""));
    EXPECT_FALSE(hits("banker", "bank_shots = false"));
    EXPECT_TRUE(hits("mortar", ""));
    EXPECT_FALSE(hits("mortar", "gun = 'gunner_cannon'"));
}

TEST(Roster, ALayerRingsThePlayerWithMines) {
    Scenario battle(arena, fixed_player + enemy("layer", {14, 8}));
    battle.run(13);
    Vec2 sum;
    for (const sim::Mine& mine : battle.world().mines) {
        sum += normalized(mine.position - battle.player().position);
    }
    EXPECT_GE(battle.world().mines.size(), 5U);
    EXPECT_LT(length(sum), 2) << "they lie on every side";
}

TEST(Roster, ARammersChargeCanBeSidesteppedAndLeavesItDazed) {
    Scenario battle(arena, tough_player + enemy("rammer", {12, 8}));
    ASSERT_TRUE(battle.run_until([&] { return battle.enemy().boost.winding > to_ticks(0.6F); }, 6));
    battle.run(0.4F, driving({0, 1}));
    ASSERT_TRUE(battle.run_until([&] { return battle.enemy().velocity == Vec2{}; }, 2));
    EXPECT_LT(battle.enemy().position.x, 6.5F);
    EXPECT_EQ(wounds_of(battle.player()), 0);
    EXPECT_FALSE(battle.run_until([&] { return battle.enemy().velocity != Vec2{}; }, 0.9F));
    EXPECT_TRUE(battle.run_until(EventKind::rammed, 6));
}

TEST(Roster, AJammerKeepsAFriendUnderItsUmbrella) {
    const auto gap = [](const std::string& movement) {
        Scenario battle(arena, fixed_player + enemy("sniper", {20, 8}) +
                                   enemy("jammer", {14, 1}, "movement = '" + movement + "'"));
        battle.run(8);
        return distance(battle.enemy(0).position, battle.enemy(1).position);
    };
    EXPECT_LT(gap("escort"), 3.5F);
    EXPECT_GT(gap("advance"), 8);
}

TEST(Roster, AMenderLeavesAHealthyFriendToRepairAHurtOne) {
    Scenario battle(arena, fixed_player + enemy("turret", {12, 14}) + enemy("turret", {16, 1}) +
                               enemy("mender", {18, 1}));
    wound(battle);
    EXPECT_TRUE(battle.run_until(EventKind::repaired, 8));
    EXPECT_EQ(wounds_of(battle.enemy()), 0);
}

} // namespace
} // namespace ib::test
