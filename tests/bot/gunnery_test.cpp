#include "bot_scenario.hpp"

namespace ib::test {
namespace {

const BotOptions cannon_only{bot::Handicap::no_missiles};
const BotOptions standing{bot::Handicap::stand_and_fire};
constexpr std::string_view rooted = "[player]\nspeed = 0\n";

TEST(BotGunnery, LeadsACrossingTarget) {
    BotScenario battle(open_field(14, 15, {1, 7}), R"(
        enemy = [{ kind = "drone", at = [11, 0], patrol = [[11, 0], [11, 14]], speed = 3, health = 4 }]
        player = { speed = 0 })",
                       cannon_only);
    EXPECT_TRUE(battle.wins_within(4));
}

TEST(BotGunnery, BendsAMissileRoundAWall) {
    BotScenario battle(R"(
~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~
~~~~~~~#~~~~~~~~
~P~~~~~#~~~~~d~~
~~~~~~~#~~~~~~~~
~~~~~~~#~~~~~~~~
~~~~~~~#~~~~~~~~)",
                       "[player]\ngun = 'none'");
    EXPECT_TRUE(battle.wins_within(3));
    EXPECT_EQ(battle.count(EventKind::missile_fired), 1);
}

constexpr std::string_view row_behind_a_wall = R"(
~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~d~~
~~~~~#~~~~~~~~d~
~P~~~#~~~~~~~d~~
~~~~~#~~~~~~~~d~
~~~~~~~~~~~~~d~~
~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~)";

TEST(BotGunnery, UsesOneMissileAgainAndAgainWhereBendsReturnIt) {
    BotScenario battle(row_behind_a_wall, "[player]\ngun = 'none'\n[missile]\nmagazine = 1\nrefill = 0");
    EXPECT_TRUE(battle.wins_within(20));
    EXPECT_EQ(battle.count(EventKind::missile_returned), battle.count(EventKind::missile_fired));
}

TEST(BotGunnery, WithStraightMissilesItLaunchesOnlyAtWhatItSees) {
    const BotOptions straight{bot::Handicap::straight_missiles};
    BotScenario walled(row_behind_a_wall, "", straight);
    walled.play(10);
    EXPECT_EQ(walled.count(EventKind::missile_fired), 0);

    BotScenario open("P~~~~~~~~~~~d", "[player]\ngun = 'none'", straight);
    EXPECT_TRUE(open.wins_within(3));
}

TEST(BotGunnery, DrivesToWhereABentShotExists) {
    BotScenario battle(R"(
....~~~~~~~~~~~~
....~~~~~~~~~~~~
....~~~~~~~~~~~~
....~~~~#~~~~~~~
....~~~~#~~~~~~~
.####~~~#~~~d~~~
.#P.#~~~#~~~~~~~
....#~~~#~~~~~~~)",
                       "[player]\ngun = 'none'");
    EXPECT_TRUE(battle.wins_within(10));
}

TEST(BotGunnery, CyclesTheLockPastANearerEnemyThatCannotBeHit) {
    BotScenario battle(R"(
###..........
#d#..........
###..........
P...........d)",
                       "[player]\ngun = 'none'", standing);
    battle.play(3);
    EXPECT_EQ(battle.enemy_count(), 1);
    EXPECT_EQ(battle.count(EventKind::lock_gained), 2);
    EXPECT_EQ(battle.count(EventKind::missile_fired), 1);
}

TEST(BotGunnery, BanksAShellOffSteel) {
    BotScenario battle(R"(
~~~~~~~~~
~~~~~~~~~
P~~~#~~~d
~~~~#~~~~)",
                       "", cannon_only);
    EXPECT_TRUE(battle.wins_within(3));
    EXPECT_GT(battle.count(EventKind::ricochet), 0);
}

TEST(BotGunnery, ShootsThroughBricksAndCrates) {
    BotScenario battle("P~x~%%~d", "", cannon_only);
    EXPECT_TRUE(battle.wins_within(8));
}

TEST(BotGunnery, GoesRoundFrontArmour) {
    int quick_wins = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        BotScenario battle(open_field(24, 15, {2, 7}), "enemy = [{ kind = 'heavy', at = [11, 7] }]",
                           {.handicap = bot::Handicap::no_missiles, .seed = seed});
        quick_wins += battle.wins_within(15) ? 1 : 0;
        EXPECT_TRUE(battle.wins_within(15)) << "with as long again, on seed " << seed;
    }
    EXPECT_GE(quick_wins, 3);
}

TEST(BotGunnery, KeepsItsMissilesFromAJammer) {
    BotScenario battle(open_field(20, 9, {2, 4}), "enemy = [{ kind = 'jammer', at = [12, 4] }]");
    EXPECT_TRUE(battle.wins_within(10));
    EXPECT_EQ(battle.count(EventKind::missile_fired), 0);
}

TEST(BotGunnery, SetsOffABarrelBesideAnEnemy) {
    BotScenario battle("..........o.\nP..........g", rooted, cannon_only);
    EXPECT_TRUE(battle.wins_within(1.5F));
}

TEST(BotGunnery, BacksAwayFromABarrelBeforeShootingIt) {
    BotScenario battle(".....Po~~~~d", "", cannon_only);
    EXPECT_TRUE(battle.wins_within(10));
    EXPECT_EQ(battle.wounds(), 0);
}

TEST(BotGunnery, FetchesAMortarForAnEnemyThatIsWalledIn) {
    BotScenario battle(R"(
M.........###
....P.....#d#
..........###)");
    EXPECT_TRUE(battle.wins_within(8));
}

TEST(BotGunnery, FindsAnEnemyHiddenInABush) {
    BotScenario battle("P....***.......***\n.....***.......***",
                       "enemy = [{ kind = 'drone', at = [16, 1] }]");
    EXPECT_TRUE(battle.wins_within(10));
}

TEST(BotGunnery, TakesABossApart) {
    BotScenario battle(open_field(32, 16, {3, 8}),
                       "enemy = [{ kind = 'colossus', at = [20, 7] }]\nplayer = { health = 50 }");
    EXPECT_TRUE(battle.wins_within(120));
    EXPECT_GT(battle.count(EventKind::phase_changed), 0);
}

} // namespace
} // namespace ib::test
