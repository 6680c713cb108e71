#include "bot_scenario.hpp"

namespace ib::test {
namespace {

/// Water keeps the player in, and the corridor is too crooked for a missile or a shell by itself.
constexpr std::string_view relay_only = R"(
.....###########
.P...~~~~~~~~~@#
.....#########~#
##############~#
##t###########~#
##~###########~#
##@~~~~~~~~~~~@#
################)";
constexpr std::string_view relay_links = R"(
[[prop]]
kind = "relay"
at = [14, 1]
link = [14, 6]
[[prop]]
kind = "relay"
at = [14, 6]
link = [2, 6]
)";

TEST(BotAndRelays, WinsALevelThatOnlyARelayShotWins) {
    for (const char* skill : {"novice", "expert"}) {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            BotScenario battle(relay_only, relay_links, {.skill = skill, .seed = seed});
            EXPECT_TRUE(battle.wins_within(20)) << skill << seed;
            EXPECT_GE(battle.count(EventKind::relayed), 3);
        }
    }
    EXPECT_FALSE(BotScenario(relay_only).wins_within(20)) << "with the relays unlinked";
}

TEST(BotAndRelays, DrivesToWhereItCanReachOneThatSeesATargetBeyondItsOwnLock) {
    BotScenario battle("P.......#################\n#######.#################\n#######.#################\n####"
                       "###.#################\n"
                       "......#.#################\n........#################\n~########################\n@~~~"
                       "~~~~~~~~~~~~~~~t#####");
    EXPECT_TRUE(battle.wins_within(30));
    EXPECT_GE(battle.count(EventKind::relayed), 1);
}

TEST(BotAndGround, FollowsACausewayAndCrossesBeltsThatEndInMoltenMetalUnhurt) {
    for (const char* skill : {"novice", "expert"}) {
        BotScenario battle("P.&&&&&&.vv..\n....&&&&.vv..\n..&.&&...vv..\n..&....&.vv..\n..&&&&&&&&&&.",
                           "[objective]\ngoal = 'reach_exit'\nat = [12, 4]", {.skill = skill});
        EXPECT_TRUE(battle.wins_within(15)) << skill;
        EXPECT_EQ(battle.wounds(), 0) << skill;
    }
}

TEST(BotAndGround, TakesTheBeltThatGoesItsWay) {
    BotScenario battle("P<<<<<<<<<<<<<<.\n.##############.\n.>>>>>>>>>>>>>>.",
                       "[objective]\ngoal = 'reach_exit'\nat = [15, 0]");
    battle.play(1.5F);
    EXPECT_GT(battle.player().position.y, 2);
    EXPECT_TRUE(battle.wins_within(4));
}

TEST(BotAndGround, GetsOutFromUnderAPress) {
    BotScenario battle(".........\n.........\n....P....\n.........\n.........",
                       "[objective]\ngoal = 'survive'\nseconds = 4\n[[wave]]\nafter = 0.5\nterrain = [{ kind "
                       "= 'press', from = [1, 0], to = [8, 4] }]");
    EXPECT_TRUE(battle.wins_within(5));
    EXPECT_EQ(battle.count(EventKind::terrain_laid), 1);
    EXPECT_EQ(battle.wounds(), 0);
}

TEST(BotAndGround, AllowsForAFanWhenItBendsAMissile) {
    BotScenario battle(
        "....VVVVVV....\n..............\n..............\nP~....#......t\n~~....#.......\n..............",
        "[player]\nspeed = 0\ngun = 'none'");
    EXPECT_TRUE(battle.wins_within(15));
    EXPECT_EQ(battle.count_of(Team::friendly, EventKind::missile_fired), 1);
}

} // namespace
} // namespace ib::test
