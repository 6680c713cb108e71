#include "support/scenario.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace ib::ai {
namespace {

using test::Scenario;

/// Of that kind, but it only drives to a tile and back.
std::string walker(std::string_view kind, Tile from, Tile to) {
    return fmt::format("[[enemy]]\nkind = '{0}'\nat = [{1}, {2}]\npatrol = [[{3}, {4}], [{1}, "
                       "{2}]]\nignores_player = true\n",
                       kind, from.x, from.y, to.x, to.y);
}

bool walks_to(Scenario& battle, Tile tile, Seconds limit) {
    return battle.run_until([&] { return tile_at(battle.enemy().position) == tile; }, limit);
}

TEST(Footing, EveryKindTakesANarrowWindingCausewayOverMoltenMetalUnhurt) {
    for (const char* kind : {"gunner", "drone", "scout", "truck", "layer"}) {
        Scenario battle("..&&&&&&..\n....&&&&..\n..&.&&....\n..&....&..\nP.&&&&&&..",
                        walker(kind, {0, 0}, {9, 0}));
        EXPECT_TRUE(walks_to(battle, {9, 0}, 20)) << kind;
        EXPECT_EQ(battle.count(EventKind::tank_hit), 0) << kind;
    }
}

TEST(Footing, ARouteTakesTheBeltThatGoesItsWayThereAndAnotherBack) {
    Scenario battle(".<<<<<<<<.\n.########.\n.>>>>>>>>.\n##########\nP.........",
                    walker("truck", {0, 0}, {9, 2}));
    EXPECT_TRUE(walks_to(battle, {5, 2}, 6));
    EXPECT_TRUE(walks_to(battle, {5, 0}, 10));
}

TEST(Footing, ATankLeansAgainstABeltToCrossItInLine) {
    Scenario battle("#.#####\n>>>>>>&\n>>>>>>&\n>>>>>>&\n#.####P", walker("gunner", {1, 0}, {1, 4}));
    float farthest = 0;
    EXPECT_TRUE(battle.run_until(
        [&] {
            farthest = std::max(farthest, battle.enemy().position.x);
            return battle.enemy().position.y > 4;
        },
        5));
    EXPECT_LT(farthest, 2.3F);
}

TEST(Footing, ATankThatStandsToFightStepsOffABeltBeforeItIsTippedIn) {
    Scenario battle("..........\n>>>>>>>>>&\n..........\n~~~~~~~~~~\n.......P..",
                    "[[enemy]]\nkind = 'gunner'\nat = [4, 1]\nalert = true",
                    {.assists = {.invulnerable = true}});
    battle.run(12);
    EXPECT_EQ(battle.count(EventKind::ground_hurt), 0);
}

TEST(Footing, ATankThatFindsItselfInMoltenMetalDrivesOut) {
    Scenario battle("&&&&&.\n&&&&&.\n&&&&&.\n######\nP.....",
                    "[[enemy]]\nkind = 'gunner'\nat = [2, 1]\nhealth = 50");
    battle.run(4);
    const int health = battle.enemy().health;
    battle.run(6);
    EXPECT_LT(health, 50);
    EXPECT_EQ(battle.enemy().health, health);
}

} // namespace
} // namespace ib::ai
