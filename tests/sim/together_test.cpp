#include "fixtures.hpp"
#include "rules/sim/shots/damage.hpp"

// Reviving, partings, shared locks and friendly fire.

namespace ib::sim {
namespace {

void put(Scenario& battle, Seat seat, Tile tile) {
    Tank& player = battle.staged().players()[seat];
    player.position = centre_of(tile);
    player.body.place(player.position);
}

void knock_out(Scenario& battle, Seat seat) {
    strike(battle.staged(), battle.staged().players()[seat], {.team = Team::enemy, .damage = 100}, {});
    battle.press({});
}

/// The second seat is down on that tile.
Scenario with_a_wreck(std::string_view map, Tile wreck, std::string_view more = "") {
    Scenario battle(map, more, {.seats = 2});
    battle.press({});
    put(battle, 1, wreck);
    knock_out(battle, 1);
    return battle;
}

bool drives_up_and_revives(Scenario& battle) {
    for (Ticks tick = 0; tick < to_ticks(6) && !battle.player(1).alive(); ++tick) {
        const Vec2 way = battle.player(1).position - battle.player(0).position;
        battle.press(length(way) > 1.2F ? driving(normalized(way)) : Command{});
    }
    return battle.player(1).alive();
}

std::string laid_after_a_second(std::string_view terrain, Tile from, Tile to) {
    return fmt::format(
        "[[trigger]]\ndo = [{{ terrain = '{}', from = [{}, {}], to = [{}, {}], warning = 1 }}]\n", terrain,
        from.x, from.y, to.x, to.y);
}

TEST(Reviving, AFriendWhoStaysBesideAWreckForTwoSecondsBringsItBack) {
    Scenario battle = with_a_wreck("P.......", {1, 0});
    EXPECT_TRUE(battle.world().props.empty());
    battle.run(1);
    EXPECT_NEAR(battle.frame().cockpits[1].revival, 0.5F, 0.02F);
    battle.run(0.95F);
    EXPECT_FALSE(battle.player(1).alive());
    ASSERT_TRUE(battle.run_until(EventKind::revived, 0.1F));

    const Frame frame = battle.frame();
    EXPECT_EQ(frame.events.back().by, battle.player(0).id);
    EXPECT_GT(frame.player(1).health, 0);
    EXPECT_LT(frame.player(1).health, frame.player(1).max_health);
    EXPECT_TRUE(frame.player(1).shielded);
    EXPECT_EQ(frame.cockpits[0].contribution, Contribution{.revives = 1});
    EXPECT_EQ(frame.cockpits[1].contribution, Contribution{.downs = 1});
    battle.hold(1, driving({1, 0}));
    battle.run(1);
    EXPECT_GT(battle.player(1).position.x, 5);
}

TEST(Reviving, ItIsUndoneByLeavingAndCannotBeDoneFromAfar) {
    Scenario battle = with_a_wreck("P.......", {1, 0});
    battle.run(1.5F);
    put(battle, 0, {4, 0});
    battle.run(5);
    EXPECT_FALSE(battle.player(1).alive());
    EXPECT_EQ(battle.frame().cockpits[1].revival, 0);
}

TEST(Reviving, OneWhoIsRevivedUnderTheFriendIsMovedAside) {
    Scenario battle = with_a_wreck("...\n.P.\n...", {1, 1});
    ASSERT_TRUE(battle.run_until(EventKind::revived, 3));
    EXPECT_GE(distance(battle.player(0).position, battle.player(1).position), 2 * battle.player(0).radius());
}

TEST(Reviving, AWreckLeavesMoltenMetalAndBelts) {
    for (const char* map : {"P....&&&&.", "P....>>>>>"}) {
        Scenario battle = with_a_wreck(map, {7, 0});
        battle.run(1);
        EXPECT_EQ(tile_at(battle.player(1).position), (Tile{4, 0})) << map;
        EXPECT_TRUE(drives_up_and_revives(battle)) << map;
        EXPECT_EQ(wounds_of(battle.player(0)), 0) << map;
    }
}

TEST(Reviving, AWreckComesOutFromUnderAWallAndFromBehindADoor) {
    for (const int last : {4, 29}) {
        Scenario battle =
            with_a_wreck(open_field(30, 1, {0, 0}), {25, 0}, laid_after_a_second("steel", {4, 0}, {last, 0}));
        battle.run(1.5F);
        EXPECT_LT(battle.player(1).position.x, 4) << last;
        EXPECT_TRUE(drives_up_and_revives(battle)) << last;
    }
}

TEST(Reviving, AWreckNeitherPressesASwitchNorTakesTheExit) {
    Scenario battle =
        with_a_wreck("P....&&", {6, 0},
                     "[objective]\ngoal = 'reach_exit'\nat = [4, 0]\n[[switch]]\nat = [4, 0]\ntag = 'a'");
    battle.run(1);
    ASSERT_EQ(tile_at(battle.player(1).position), (Tile{4, 0}));
    EXPECT_EQ(battle.match().outcome(), Outcome::running);
    EXPECT_EQ(battle.count(EventKind::switch_pressed), 0);
}

TEST(Reviving, RulesWithoutItsKeysReviveNobody) {
    Scenario battle("P...", "",
                    {.seats = 2, .amend_rules = [](Rules& rules) { rules.battle.together = {}; }});
    knock_out(battle, 1);
    EXPECT_FALSE(battle.run_until(EventKind::revived, 5));
}

const std::string door_before_an_enemy = laid_after_a_second("steel", {5, 0}, {5, 0}) + dummy_at({14, 0});

TEST(Partings, OneWhomADoorShutsOutIsLiftedToTheFriendInTheBattle) {
    for (const Seat inside : {0, 1}) {
        Scenario battle(open_field(15, 1, {0, 0}), door_before_an_enemy, {.seats = 2});
        put(battle, inside, {9, 0});
        battle.run(4);
        EXPECT_LT(battle.player(1 - inside).position.x, 5);
        battle.run(3);
        EXPECT_GT(battle.player(1 - inside).position.x, 6);
        EXPECT_EQ(battle.player(inside).position, centre_of({9, 0}));
    }
}

TEST(Partings, AWreckThatIsInTheBattleStaysThereAndTheLivingComeToIt) {
    Scenario battle = with_a_wreck(open_field(15, 1, {0, 0}), {9, 0}, door_before_an_enemy);
    ASSERT_TRUE(battle.run_until(EventKind::revived, 10));
    EXPECT_GT(battle.player(0).position.x, 6);
    EXPECT_GT(battle.player(1).position.x, 6);
}

TEST(Partings, OneWithEnemiesOfTheirOwnIsLeftToThem) {
    Scenario battle(open_field(15, 1, {0, 0}), door_before_an_enemy + dummy_at({3, 0}), {.seats = 2});
    put(battle, 1, {9, 0});
    EXPECT_FALSE(battle.run_until(EventKind::tank_arrived, 10));
}

TEST(Partings, SeatsThatALevelStartsApartStaySo) {
    Scenario battle("P...~...", dummy_at({3, 0}) + "[[start]]\nat = [6, 0]\nfacing = 180", {.seats = 3});
    EXPECT_FALSE(battle.run_until(EventKind::tank_arrived, 10));
    EXPECT_EQ(battle.player(1).position, centre_of({6, 0}));
    EXPECT_EQ(std::abs(battle.player(1).hull), 180);
    EXPECT_EQ(battle.player(2).position, centre_of({1, 0}));
}

TEST(Partings, AMirrorTurnsTheStartsRound) {
    const Scenario battle("P.......", "[[start]]\nat = [6, 0]\nfacing = 30",
                          {.seats = 2, .loadout = {.modifiers = {"mirror"}}});
    EXPECT_EQ(battle.player(1).position, centre_of({1, 0}));
    EXPECT_EQ(battle.player(1).hull, 150);
}

/// The second seat has locked an enemy that a wall hides from the first.
Scenario with_a_spotter(std::string_view more = "") {
    Scenario battle(R"(
        ...............
        ...............
        ...............
        ...............
        ...............
        ...............
        .P....#........
        ...............)",
                    "[[enemy]]\nkind = 'drone'\nat = [11, 6]\nspeed = 0\n" + std::string(more), {.seats = 2});
    put(battle, 1, {13, 7});
    battle.hold(1, {.lock = true});
    battle.press({});
    battle.hold(1, {});
    return battle;
}

TEST(SharedLocks, OneSpotsWhileAnotherBendsAndTheArcSaysSo) {
    Scenario battle = with_a_spotter();
    const Vec2 wide{4.5F, 2.5F};
    battle.run_ticks(2, aimed_at(wide, {.preview = true}));
    const Cockpit before = battle.frame().cockpits[0];
    EXPECT_EQ(before.lock, Id::none);
    EXPECT_EQ(before.shared_lock, battle.enemy().id);
    EXPECT_EQ(before.arcs.at(0).bend, Trick::bend);
    EXPECT_TRUE(before.arcs.at(0).comes_back);

    battle.press(aimed_at(wide, {.missile = true}));
    EXPECT_EQ(battle.frame().missiles.at(0).shooter, battle.player(0).id);
    ASSERT_TRUE(battle.run_until(EventKind::missile_returned, 3));
    EXPECT_EQ(battle.player(0).contribution, (Contribution{.kills = 1, .bends = 1, .damage = 1}));
    EXPECT_EQ(battle.player(1).contribution, Contribution{.spots = 1});
}

TEST(SharedLocks, APlayersOwnLockOrPlainAimComesFirst) {
    for (const Command own : {aimed_at({1.5F, 0.5F}), aimed_at({5, 3}, {.lock = true})}) {
        Scenario battle = with_a_spotter(dummy_at({1, 0}));
        battle.press(own);
        EXPECT_EQ(battle.frame().cockpits[0].shared_lock, Id::none);
        battle.press({.aim = own.aim, .missile = true});
        EXPECT_EQ(battle.world().missiles.at(0).target, battle.enemy(1).id);
    }
}

TEST(FriendlyFire, AShellOrABlastPushesAndHurtsOnlyIfThatWasChosen) {
    for (const bool chosen : {false, true}) {
        for (const Command shot : {Command{.fire = true}, Command{.missile = true}}) {
            Scenario battle("P....#\n......", "", {.seats = 2});
            battle.staged().friendly_fire = chosen;
            put(battle, 1, {4, 0});
            battle.press(shot);
            battle.run(1);
            EXPECT_NE(battle.player(1).position, centre_of({4, 0}));
            EXPECT_EQ(wounds_of(battle.player(1)), chosen ? 1 : 0);
            EXPECT_EQ(wounds_of(battle.player(0)), 0);
            EXPECT_EQ(battle.player(0).contribution, Contribution{});
        }
    }
}

TEST(Seats, AnyOneOfFourAloneSetsOffEveryKindOfTrigger) {
    const std::string story = R"(
        [objective]
        goal = 'triggers'
        [[pickup]]
        kind = 'shield'
        at = [6, 2]
        tag = 'kit'
        [[switch]]
        at = [8, 2]
        tag = 'plate'
        [[trigger]]
        when = { all = [{ enter = [[11, 2], [11, 2]], on = 'mud', taken = 'kit' }, { pressed = 'plate' }, { did = 'fire' }, { did = 'boost' }] }
        do = [{ outcome = 'won' }])";
    for (Seat seat = 0; seat < most_seats; ++seat) {
        Scenario battle("P...........\n............\n...........,", story, {.seats = most_seats});
        put(battle, seat, {4, 2});
        if (seat > 0) {
            knock_out(battle, 0);
        }
        const Command all_alone = driving({1, 0}, {.fire = true, .boost = true});
        battle.hold(std::max<Seat>(seat, 1), seat > 0 ? all_alone : Command{});
        EXPECT_TRUE(battle.run_until(EventKind::battle_won, 4, all_alone)) << seat;
    }
}

} // namespace
} // namespace ib::sim
