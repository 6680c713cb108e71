#include "watching.hpp"

// Enemies that have several players to choose from.

namespace ib::test {
namespace {

void put_player(Scenario& battle, Seat seat, Vec2 place) {
    sim::Tank& player = battle.staged().players()[seat];
    player.position = place;
    player.body.place(place);
}

Id target_of(const Scenario& battle, std::size_t index = 0) {
    const auto minds = battle.match().minds().all();
    return find_by_id(minds, battle.enemy(index).id)->senses.target;
}

TEST(Targets, AnEnemyTakesTheNearestPlayerAndTheNextWhenThatOneFalls) {
    Scenario battle("P.......g", "", {.seats = 2});
    ASSERT_TRUE(battle.run_until([&] { return !battle.player(1).alive(); }, 40));
    EXPECT_EQ(wounds_of(battle.player(0)), 0);
    EXPECT_TRUE(battle.run_until(EventKind::battle_lost, 40));
}

TEST(Targets, OneInPlainViewComesBeforeANearerOneInABushOrBehindAWall) {
    for (const char* map : {"P......t..*", "P......t#.."}) {
        Scenario battle(map, fixed_player, {.seats = 2});
        put_player(battle, 0, centre_of({10, 0}));
        battle.run(0.5F);
        EXPECT_EQ(target_of(battle), battle.player(1).id) << map;
    }
}

TEST(Targets, ItDoesNotFlickerBetweenTwoWhoTakeTurnsToBeNearerAndBothShootIt) {
    Scenario battle(open_field(15, 1, {0, 0}), fixed_player + enemy("turret", {7, 0}, "health = 1000"),
                    {.seats = 2});
    const Command fire = aimed_at(battle.enemy().position, {.fire = true});
    battle.hold(1, fire);
    std::vector<Ticks> changes;
    Id target = Id::none;
    watch(
        battle, 30,
        [&] {
            const float sway = battle.match().ticks() / 20 % 2 == 0 ? 1 : -1;
            put_player(battle, 0, {2.5F + sway, 0.5F});
            put_player(battle, 1, {12.5F + sway, 0.5F});
            if (std::exchange(target, target_of(battle)) != target_of(battle)) {
                changes.push_back(battle.match().ticks());
            }
        },
        fire);
    ASSERT_GT(changes.size(), 1U);
    for (std::size_t index = 1; index < changes.size(); ++index) {
        EXPECT_GE(changes[index] - changes[index - 1], to_ticks(battle.world().rules.minds.grudge));
    }
}

TEST(Targets, ItTurnsOnAFartherPlayerWhoHitsIt) {
    Scenario battle(open_field(15, 1, {5, 0}), fixed_player + enemy("turret", {7, 0}, "health = 1000"),
                    {.seats = 2});
    put_player(battle, 1, centre_of({13, 0}));
    battle.run(5);
    ASSERT_EQ(target_of(battle), battle.player(0).id);
    battle.hold(1, aimed_at(battle.enemy().position, {.fire = true}));
    EXPECT_TRUE(battle.run_until([&] { return wounds_of(battle.player(1)) > 0; }, 8));
}

TEST(Targets, OfTwoWhoAreAboutAsNearItTakesTheOneWhoHasBeenDoingHarm) {
    for (const Seat busy : {0, 1}) {
        Scenario battle(open_field(15, 1, {2, 0}), fixed_player + enemy("turret", {7, 0}), {.seats = 2});
        put_player(battle, 1, centre_of({13, 0}));
        battle.staged().players()[busy].threat = 6;
        battle.run(0.5F);
        EXPECT_EQ(target_of(battle), battle.player(busy).id);
    }
}

TEST(Targets, EachPlayerIsChasedByAPathOfTheirOwn) {
    Scenario battle(R"(
        P#.....................#.
        .#.....................#.
        .........................)",
                    fixed_player + enemy("gunner", {10, 0}, "alert = true") +
                        enemy("gunner", {14, 0}, "alert = true"),
                    {.seats = 2});
    put_player(battle, 1, centre_of({24, 0}));
    EXPECT_TRUE(battle.run_until(
        [&] { return wounds_of(battle.player(0)) > 0 && wounds_of(battle.player(1)) > 0; }, 15));
}

TEST(Targets, EachPlayerHasASquadOfTheirOwn) {
    std::string level = fixed_player;
    for (const Tile tile : {Tile{16, 8}, Tile{16, 10}, Tile{43, 8}, Tile{43, 10}}) {
        level += enemy("gunner", tile, "alert = true");
    }
    Scenario battle(open_field(60, 19, {5, 9}), level, {.seats = 2});
    put_player(battle, 1, centre_of({54, 9}));
    battle.run(0.6F);
    for (std::size_t index = 0; index < 4; ++index) {
        EXPECT_LT(distance(mind_of(battle, index).squad_slot.value(), battle.player(index / 2).position),
                  8.1F)
            << index;
    }
}

TEST(Targets, AHitOnAnyPlayerIsLearntFrom) {
    Scenario battle("P....g", fixed_player, {.difficulty = "hard", .seats = 2});
    ASSERT_TRUE(battle.run_until([&] { return wounds_of(battle.player(1)) == 1; }, 30));
    battle.run(0.3F);
    EXPECT_FLOAT_EQ(mind_of(battle).weights[static_cast<std::size_t>(Tactic::turn_shoot)], 0.6F);
}

} // namespace
} // namespace ib::test
