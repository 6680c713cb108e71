#include "support/scenario.hpp"

#include <gtest/gtest.h>

// What several seats have to fight.

namespace ib::test {
namespace {

Scenario against(const Odds& odds, std::string_view map, std::string_view more = "", std::size_t seats = 2) {
    return Scenario(map, more,
                    {.assists = {.invulnerable = true}, .seats = seats, .amend_rules = [&](Rules& rules) {
                         rules.battle.together.odds[1] = odds;
                     }});
}

int count_of(const Scenario& battle, std::string_view kind) {
    return static_cast<int>(std::ranges::count_if(
        battle.world().tanks, [&](const sim::Tank& tank) { return tank.kind->name == kind; }));
}

void destroy_one(Scenario& battle, bool extra) {
    std::ranges::find_if(battle.staged().tanks, [&](const sim::Tank& tank) {
        return tank.placement != nullptr && tank.placement->extra == extra;
    })->health = 0;
    battle.press({});
}

constexpr const char* two_guards = R"(
    enemy = [{ kind = 'gunner', at = [10, 1], tag = 'guard' }, { kind = 'gunner', at = [10, 5], tag = 'guard' }]
)";

TEST(Odds, TanksThatDriveAndFightAreMultipliedAndStandApartOnTheirOwnSideOfAWall) {
    const char* map = "P.#g...t\n..#.....\n..#g...d";
    const Scenario battle = against({.numbers = 2.5F}, map);
    EXPECT_EQ(count_of(battle, "gunner"), 5);
    EXPECT_EQ(count_of(battle, "turret") + count_of(battle, "drone"), 2);
    EXPECT_EQ(battle.frame().objective.total, 7);
    for (int index = 0; index < 7; ++index) {
        EXPECT_GT(battle.enemy(index).position.x, 3);
        for (int other = 0; other < index; ++other) {
            EXPECT_GE(distance(battle.enemy(index).position, battle.enemy(other).position), 0.9F);
        }
    }
    EXPECT_EQ(against({.numbers = 2.5F}, map, "", 1).enemy_count(), 4);
}

TEST(Odds, AWaveIsMultipliedToo) {
    Scenario battle = against({.numbers = 3}, open_field(14, 7, {0, 3}),
                              "[[wave]]\nenemies = [{ kind = 'gunner', at = [11, 3] }]");
    ASSERT_TRUE(battle.run_until(EventKind::tank_arrived, 3));
    ASSERT_EQ(battle.enemy_count(), 3);
    EXPECT_NE(battle.enemy(0).position, battle.enemy(1).position);
    EXPECT_NE(battle.enemy(1).position, battle.enemy(2).position);
}

TEST(Odds, WhatOneMissileDestroysItStillDoesAndTheRestAreTougher) {
    const char* level = "enemy = [{ kind = 'gunner', at = [9, 1] }, { kind = 'heavy', at = [9, 4] }, { kind "
                        "= 'colossus', at = [14, 3] }]";
    const Odds odds{.health = 1.5F, .boss_health = 2};
    const Scenario alone = against(odds, open_field(20, 9, {0, 3}), level, 1);
    const Scenario together = against(odds, open_field(20, 9, {0, 3}), level);
    EXPECT_EQ(together.enemy(0).health, alone.enemy(0).health);
    EXPECT_EQ(2 * together.enemy(1).health, 3 * alone.enemy(1).health);
    EXPECT_EQ(together.frame().bosses.at(0).health, 2 * alone.frame().bosses.at(0).health);
}

TEST(Odds, WhatShutsAgainstAnyPlayerInViewIsNoTougher) {
    const Scenario battle = against({.health = 2}, "P......",
                                    "enemy = [{ kind = 'turret', at = [6, 0], health = 9, shut_range = 9 }]");
    EXPECT_EQ(battle.enemy().health, 9);
}

TEST(Odds, ATriggerThatWaitsForAllWaitsForTheExtras) {
    for (const std::string when : {"destroyed = 'guard'", "left = 0"}) {
        Scenario battle =
            against({.numbers = 2}, open_field(14, 7, {0, 3}),
                    two_guards + ("[[trigger]]\nwhen = { " + when + " }\ndo = [{ outcome = 'lost' }]"));
        for (const bool extra : {false, false, true, true}) {
            EXPECT_EQ(battle.match().outcome(), Outcome::running) << when;
            destroy_one(battle, extra);
        }
        EXPECT_EQ(battle.match().outcome(), Outcome::lost) << when;
    }
}

TEST(Odds, ATriggerThatCountsToANumberCountsTheLevelsOwn) {
    for (const std::string when : {"destroyed = 'guard', count = 1", "left = 1"}) {
        for (const bool extra : {false, true}) {
            Scenario battle =
                against({.numbers = 2}, open_field(14, 7, {0, 3}),
                        two_guards + ("[[trigger]]\nwhen = { " + when + " }\ndo = [{ outcome = 'lost' }]"));
            destroy_one(battle, extra);
            EXPECT_EQ(battle.match().outcome(), extra ? Outcome::running : Outcome::lost) << when;
        }
    }
}

} // namespace
} // namespace ib::test
