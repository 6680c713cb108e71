#include "fixtures.hpp"
#include "rules/sim/shots/damage.hpp"

#include <set>

namespace ib::sim {
namespace {

/// In a corridor with `P` at its left end, the second seat starts on the next tile.
Scenario two_seats(std::string_view map, std::string_view more = "", Assists assists = {}) {
    return Scenario(map, more, {.assists = assists, .seats = 2});
}

void hurt_player(Scenario& battle, Seat seat, int damage) {
    strike(battle.staged(), battle.staged().players()[seat], {.team = Team::enemy, .damage = damage}, {});
    battle.press({});
}

TEST(Seats, FourStartBesideTheStartClearOfWallsAndOfAllThatStandsThere) {
    Scenario battle(R"(
        ..#x...
        ..#P+..
        ..#d...)",
                    "", {.seats = 4});
    const Frame frame = battle.frame();
    ASSERT_EQ(frame.players().size(), 4U);
    std::set<std::pair<int, int>> tiles;
    for (const TankState& player : frame.players()) {
        const Tile tile = tile_at(player.position);
        EXPECT_GT(tile.x, 2);
        EXPECT_LT(distance(player.position, centre_of({3, 1})), 2.1F);
        tiles.emplace(tile.x, tile.y);
    }
    EXPECT_EQ(tiles, (std::set<std::pair<int, int>>{{3, 1}, {4, 0}, {4, 2}, {5, 1}}));
    battle.run(0.5F);
    EXPECT_EQ(battle.player(3).position, frame.player(3).position);
}

TEST(Seats, NoneStartsOnTheExitOrASwitch) {
    Scenario battle = two_seats("P....", "[objective]\ngoal = 'reach_exit'\nat = [1, 0]\n[[gate]]\nfrom = "
                                         "[4, 0]\nto = [4, 0]\nswitches = [[2, 0]]");
    EXPECT_EQ(battle.player(1).position, centre_of({3, 0}));
}

TEST(Seats, WithNoRoomTheyShareTheStartAndStayOutOfTheWalls) {
    Scenario battle("P#.", "", {.seats = 4});
    battle.hold(1, driving({1, 0}));
    battle.run(1);
    for (const Tank& player : battle.world().players()) {
        EXPECT_EQ(tile_at(player.position), Tile{});
    }
}

TEST(Seats, EachHasItsOwnTankLockAndCockpit) {
    Scenario battle = two_seats("P...........", dummy_at({11, 0}));
    battle.hold(1, {.lock = true});
    battle.press({});
    battle.hold(1, driving({1, 0}, {.missile = true}));
    battle.run(0.2F);

    const Frame frame = battle.frame();
    EXPECT_EQ(frame.player(0).position, centre_of({0, 0}));
    EXPECT_GT(frame.player(1).position.x, 2);
    EXPECT_EQ(frame.cockpits[0].lock, Id::none);
    EXPECT_EQ(frame.cockpits[1].lock, battle.enemy().id);
    EXPECT_EQ(frame.cockpits[1].missiles, frame.cockpits[0].missiles - 1);
    EXPECT_EQ(frame.seat_of(battle.player(1).id), 1U);
    EXPECT_FALSE(frame.seat_of(battle.enemy().id));
}

TEST(Seats, AFriendsShellDoesNoHarm) {
    Scenario battle = two_seats("P....");
    EXPECT_TRUE(battle.run_until(EventKind::deflected, 1, {.fire = true}));
    EXPECT_EQ(wounds_of(battle.player(1)), 0);
}

TEST(Seats, AnyPlayerPressesSwitchesTakesPickUpsAndReachesTheExit) {
    Scenario battle = two_seats("P..S....", "[objective]\ngoal = 'reach_exit'\nat = [7, 0]\n[[gate]]\nfrom = "
                                            "[6, 0]\nto = [6, 0]\nswitches = [[4, 0]]");
    battle.hold(1, driving({1, 0}));
    EXPECT_TRUE(battle.run_until(EventKind::battle_won, 3));
    EXPECT_EQ(battle.count(EventKind::gate_opened), 1);
    EXPECT_GT(battle.player(1).shield, 0);
    EXPECT_EQ(battle.player(0).shield, 0);
}

TEST(Seats, AnyPlayersShellOrMissilePressesASwitch) {
    for (const Command shot : {Command{.fire = true}, Command{.missile = true}}) {
        Scenario battle = two_seats("P.....", "[[gate]]\nfrom = [5, 0]\nto = [5, 0]\nswitches = [[4, 0]]");
        battle.hold(1, shot);
        EXPECT_TRUE(battle.run_until(EventKind::gate_opened, 1));
    }
}

TEST(Seats, APickUpThatTwoTouchGoesToTheNearerWhoHasAUseForIt) {
    const auto between_them = [](Scenario& battle, std::string_view kind) {
        World& world = battle.staged();
        world.pickups.push_back(
            {.id = world.new_id(), .kind = find_named(world.rules.pickups, kind), .position = {1.05F, 0.5F}});
        battle.press({});
    };
    Scenario battle = two_seats("P...");
    hurt_player(battle, 0, 1);
    between_them(battle, "repair");
    EXPECT_EQ(wounds_of(battle.player(0)), 0);
    between_them(battle, "shield");
    EXPECT_EQ(battle.player(0).shield, 0);
    EXPECT_GT(battle.player(1).shield, 0);
}

TEST(Seats, TheBattleIsLostOnlyWhenAllAreDownAndTheDeadDoNothing) {
    for (const Seat first : {0, 1}) {
        Scenario battle = two_seats("P....", dummy_at({4, 0}));
        hurt_player(battle, first, 100);
        const Command all_at_once = driving({1, 0}, {.fire = true, .missile = true, .lock = true});
        battle.hold(1, first == 1 ? all_at_once : Command{});
        battle.run(1, first == 0 ? all_at_once : Command{});
        EXPECT_EQ(battle.match().outcome(), Outcome::running);
        EXPECT_EQ(battle.count(EventKind::shell_fired) + battle.count(EventKind::missile_fired), 0);
        EXPECT_EQ(battle.frame().player(first).health, 0);

        hurt_player(battle, 1 - first, 100);
        EXPECT_EQ(battle.frame().objective.defeat, Defeat::destroyed);
    }
}

TEST(Seats, TheBaseIsNamedByTheObjectiveAndIsNoPlayer) {
    Scenario battle =
        two_seats("P.....#d\n......#.", "[objective]\ngoal = 'defend'\nat = [4, 0]", {.invulnerable = true});
    const Id base = battle.frame().objective.base;
    EXPECT_FALSE(battle.frame().seat_of(base));

    hurt_player(battle, 1, 100);
    EXPECT_TRUE(battle.player(1).alive());
    strike(battle.staged(), *find_by_id(battle.staged().tanks, base), {.team = Team::enemy, .damage = 1000},
           {});
    battle.press({});
    EXPECT_EQ(battle.frame().objective.defeat, Defeat::base_lost);
}

} // namespace
} // namespace ib::sim
