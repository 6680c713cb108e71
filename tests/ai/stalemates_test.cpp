#include "watching.hpp"

// One case of each way in which a mind has frozen. never_freezes_test.cpp looks for others.

namespace ib::test {
namespace {

/// Whether that many blows land on the player, each within `gap` of the last.
bool is_hit_again_and_again(Scenario& battle, Seconds gap, int blows = 4) {
    for (; blows > 0; --blows) {
        const Ticks last = battle.player().last_hit;
        if (!battle.run_until([&] { return battle.player().last_hit != last; }, gap)) {
            return false;
        }
    }
    return true;
}

TEST(Stalemates, ARammerStrikesFromEveryPlaceRoundACorner) {
    for (const char wall : {'#', '~'}) {
        for (const Tile start : TileBlock{{0, 0}, {6, 4}}) {
            std::string map = open_field(7, 5, {2, 2});
            map[2 * 8 + 3] = wall;
            if (start != Tile{2, 2} && start != Tile{3, 2}) {
                Scenario battle(map, fixed_player + enemy("rammer", start));
                EXPECT_TRUE(is_hit_again_and_again(battle, 7)) << wall << start.x << ", " << start.y;
            }
        }
    }
}

TEST(Stalemates, AChaserGoesTheLongWayRoundAFriendWhoFillsARoom) {
    Scenario battle("#######.....\n"
                    "#######.###.\n"
                    "P~~~~~..#...\n"
                    ".#######...#\n"
                    ".#######....\n"
                    ".#######....\n"
                    ".##########.\n"
                    "............",
                    fixed_player + enemy("citadel_4", {8, 3}, "alert = true") +
                        enemy("gunner", {9, 2}, "alert = true"));
    EXPECT_TRUE(is_hit_again_and_again(battle, 30, 2));
}

TEST(Stalemates, AnEscortThatCannotLetItsWardByLeadsTheWay) {
    for (const auto* escort : {"jammer", "mender"}) {
        for (const auto* ward : {"gunner", "scout", "carrier", "sniper", "banker", "layer", "rammer"}) {
            Scenario battle("P....\n"
                            "####.\n"
                            ".....",
                            tough_player + enemy(ward, {0, 2}) + enemy(escort, {1, 2}));
            EXPECT_TRUE(is_hit_again_and_again(battle, 8)) << escort << " and " << ward;
        }
    }
}

TEST(Stalemates, AnEscortLeavesAWardWhoCannotFightUnlessThePlayerIsFiring) {
    const auto map = "P.#.....\n"
                     "..#.....\n"
                     "..#..tj.\n"
                     "........";
    Scenario quiet(map, tough_player);
    EXPECT_TRUE(is_hit_again_and_again(quiet, 15));

    Scenario noisy(map, tough_player);
    noisy.run(30, aimed_at({0.5F, 3.5F}, {.fire = true}));
    EXPECT_LT(distance(noisy.enemy(0).position, noisy.enemy(1).position), 3.5F);
}

TEST(Stalemates, ASniperThatCanOnlyBackOutOfViewStandsAndFires) {
    Scenario battle("P...\n"
                    "###.\n"
                    "###.\n"
                    "###.\n"
                    "###n",
                    fixed_player);
    EXPECT_TRUE(is_hit_again_and_again(battle, 7));
}

TEST(Stalemates, AnUnarmedFriendMakesWayEvenIfItsOnlyRoomIsBehind) {
    for (const auto* unarmed : {"drone", "truck"}) {
        Scenario battle("P...####\n"
                        "###.##.#\n"
                        "###.....",
                        fixed_player + enemy("gunner", {5, 2}) + enemy(unarmed, {3, 2}));
        EXPECT_TRUE(is_hit_again_and_again(battle, 15)) << unarmed;
    }
}

TEST(Stalemates, AnIdleFriendStepsOutOfATurretsLine) {
    Scenario battle("......\n"
                    "P..d.t",
                    fixed_player);
    EXPECT_TRUE(is_hit_again_and_again(battle, 12));
}

TEST(Stalemates, AGunnerTakesTheLongWayRoundAHeavyThatFillsItsRoom) {
    Scenario battle("P#######.\n"
                    "...#..##.\n"
                    ".#.......\n"
                    ".#######.\n"
                    ".........",
                    fixed_player + enemy("gunner", {7, 2}) + enemy("heavy", {4, 1}));
    EXPECT_TRUE(is_hit_again_and_again(battle, 20));
}

TEST(Stalemates, APlayerWhoKeepsMovingMeetsNoTankThatPressesIn) {
    Scenario battle("P.....#..\n"
                    "......#.g",
                    tough_player);
    for (int leg = 0; leg < 20; ++leg) {
        battle.run(1, driving({leg % 2 == 0 ? 1.0F : -1.0F, 0}));
        EXPECT_FALSE(battle.match().minds().all().back().stalemate.pressing());
    }
    battle.run(10);
    EXPECT_TRUE(battle.match().minds().all().back().stalemate.pressing());
}

} // namespace
} // namespace ib::test
