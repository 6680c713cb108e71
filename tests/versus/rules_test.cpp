#include "round.hpp"
#include "rules/match/versus_score.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace ib::test {
namespace {

const std::string open_duel = "P.......2";
const std::string walled_duel = ".................\n"
                                ".................\n"
                                ".................\n"
                                ".................\n"
                                ".................\n"
                                "..P.....#.....2..\n"
                                ".................";
/// Every start has two others equally near, and all are as near to the pick-up.
const std::string square = "...........\n"
                           ".P.......4.\n"
                           "...........\n"
                           "....#.#....\n"
                           "...........\n"
                           "..x..H..x..\n"
                           "...........\n"
                           "....#.#....\n"
                           "...........\n"
                           ".3.......2.\n"
                           "...........";
const std::vector<Team> two_pairs{Team::friendly, Team::friendly, Team::second, Team::second};

/// Seeds that between them give the first start to each of two seats.
constexpr std::array<std::uint64_t, 4> duel_seeds{1, 2, 3, 4};

TEST(Versus, EitherSeatWinsByABendAndGetsItsMissileBack) {
    std::set<Seat> winners;
    for (const std::uint64_t seed : duel_seeds) {
        VersusRound round(walled_duel, {.seed = seed});
        round.launch(0, round.tank(1).position, round.tank(0).position + direction(-45) * 4);
        round.run(3);
        EXPECT_EQ(round.match.outcome(), Outcome::won);
        EXPECT_EQ(round.winner(), round.seat_at(0));
        EXPECT_EQ(round.count(EventKind::trick, "bend"), 1);
        EXPECT_EQ(round.count(EventKind::missile_returned), 1);
        winners.insert(round.seat_at(0));
    }
    EXPECT_EQ(winners.size(), 2U);
}

TEST(Versus, EitherSeatCanShootAMissileDownOrLureItAway) {
    for (const std::uint64_t seed : duel_seeds) {
        VersusRound shot(open_duel, {.seed = seed});
        shot.hold(1, aimed_at(shot.tank(0).position, {.fire = true}));
        shot.launch(0, shot.tank(1).position, shot.tank(1).position);
        shot.run(0.5F);
        EXPECT_EQ(shot.count(EventKind::trick, "intercept"), 1);

        VersusRound lured(walled_duel, {.seed = seed});
        lured.launch(0, lured.tank(1).position, lured.tank(0).position + direction(-45) * 4);
        lured.run(0.5F);
        lured.hold(1, {.flare = true});
        lured.run(3);
        EXPECT_EQ(lured.count(EventKind::seeker_fooled), 1);
        EXPECT_TRUE(lured.tank(1).alive());
    }
}

TEST(Versus, ARelayPassesOverWhoeverLaunchedThoughTheyAreNearer) {
    for (const std::uint64_t seed : duel_seeds) {
        VersusRound round("....@..........\n"
                          "...............\n"
                          "...............\n"
                          "...............\n"
                          "P.....#.......2",
                          {.seed = seed});
        round.launch(0, centre_of({4, 0}), centre_of({4, 0}));
        round.run(4);
        EXPECT_EQ(round.count(EventKind::relayed), 1);
        EXPECT_EQ(round.winner(), round.seat_at(0));
    }
}

TEST(Versus, TheLastTwoDyingOnOneTickIsADrawWhateverTheSeats) {
    for (const std::uint64_t seed : duel_seeds) {
        for (const Command attack : {Command{.fire = true}, Command{.missile = true, .lock = true}}) {
            VersusRound round(open_duel, {.seed = seed});
            round.hold(0, aimed_at(round.tank(1).position, attack));
            round.hold(1, aimed_at(round.tank(0).position, attack));
            round.run(10);
            EXPECT_EQ(round.match.outcome(), Outcome::lost);
            EXPECT_EQ(round.winner(), std::nullopt);
            EXPECT_EQ(round.count(EventKind::tank_destroyed), 2);
        }
    }
}

TEST(Versus, NoShotHurtsInTheOpeningGrace) {
    VersusRound round(open_duel, {.shielded = true});
    round.hold(0, aimed_at(round.tank(1).position, {.missile = true}));
    round.run(round.match.rules().battle.opening_grace - tick_seconds);
    EXPECT_GT(round.count(EventKind::deflected), 0);
    EXPECT_EQ(round.count(EventKind::tank_hit), 0);
    round.run(5);
    EXPECT_EQ(round.winner(), round.seat_at(0));
}

TEST(Versus, TwoRamsStrikeAtOnce) {
    for (const std::uint64_t seed : duel_seeds) {
        VersusRound round(open_duel,
                          {.seed = seed, .loadout = {"rhino"}, .more = "[player]\narmour_arc = 0"});
        round.hold(0, driving({1, 0}, {.boost = true}));
        round.hold(1, driving({-1, 0}, {.boost = true}));
        round.run(3);
        EXPECT_EQ(round.count(EventKind::rammed), 2);
        EXPECT_EQ(round.match.outcome(), Outcome::lost);
    }
}

/// Four tanks rush the middle in step, so that every tie happens, and then thrash about. What each is told
/// depends on its start alone. Gives all that became of each start's tank.
std::vector<float> melee_by_start(VersusRound& round) {
    constexpr Ticks in_step = 90;
    std::vector<float> story;
    Random whim(7);
    for (Ticks tick = 0; tick < 420; ++tick) {
        for (std::size_t start = 0; tick % 6 == 0 && start < most_seats; ++start) {
            const Vec2 inwards = Vec2{5.5F, 5.5F} - round.tank(start).position;
            Command command = driving(inwards, {.lock = tick == 0});
            if (tick >= in_step) {
                command.set_drive(direction(whim.spread(180)) + normalized(inwards) / 2);
                for (bool* pressed : {&command.fire, &command.missile, &command.mine, &command.flare,
                                      &command.boost, &command.lock}) {
                    *pressed = whim.chance(0.3F);
                }
            }
            round.hold(start, command);
        }
        round.tick();
        for (std::size_t start = 0; start < most_seats; ++start) {
            const sim::Tank& tank = round.tank(start);
            const sim::Tank* locked = round.match.world().find_player(tank.lock);
            story.insert(story.end(),
                         {tank.position.x, tank.position.y, tank.turret, static_cast<float>(tank.health),
                          static_cast<float>(tank.damage_dealt), static_cast<float>(tank.special.rounds),
                          locked != nullptr ? static_cast<float>(locked->start) : -1});
        }
    }
    return story;
}

TEST(Versus, ARoundRunsTheSameInEveryOrderOfSeats) {
    for (const auto& [hull, teams, orders] :
         {std::tuple{"standard", std::vector<Team>(), 24U}, {"rhino", {}, 24U}, {"cricket", two_pairs, 8U}}) {
        std::map<std::vector<Seat>, std::vector<float>> by_order;
        for (std::uint64_t seed = 1; by_order.size() < orders && seed < 500; ++seed) {
            VersusRound round(square, {.seats = 4,
                                       .seed = seed,
                                       .teams = teams,
                                       .loadout = {hull},
                                       .more = "[player]\nhealth = 15"});
            const std::vector<Seat> order{round.seat_at(0), round.seat_at(1), round.seat_at(2),
                                          round.seat_at(3)};
            if (!by_order.contains(order)) {
                by_order[order] = melee_by_start(round);
                ASSERT_GT(round.count(EventKind::tank_hit), 4);
                ASSERT_TRUE(by_order[order] == by_order.begin()->second) << hull << ", seed " << seed;
                ASSERT_TRUE(by_order[order] == by_order.rbegin()->second) << hull << ", seed " << seed;
            }
        }
        EXPECT_EQ(by_order.size(), orders);
    }
}

TEST(Versus, EquallyNearRivalsAreLockedOneEach) {
    VersusRound round(square, {.seats = 4});
    for (std::size_t start = 0; start < most_seats; ++start) {
        round.hold(start, {.lock = true});
    }
    round.tick();
    std::set<Id> locked;
    for (const sim::Tank& player : round.match.world().players()) {
        locked.insert(player.lock);
    }
    EXPECT_EQ(locked.size(), most_seats);
}

TEST(Versus, TheSeedDealsADuelFacingStartsAndAPairNeverThose) {
    std::set<std::size_t> first_seats_starts;
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        const VersusRound duel(square, {.seed = seed});
        const std::span<const sim::Tank> two = duel.match.world().players();
        EXPECT_EQ(two[0].start / 2, two[1].start / 2);
        first_seats_starts.insert(two[0].start);

        const VersusRound pairs(square, {.seats = 4, .seed = seed, .teams = two_pairs});
        EXPECT_EQ(pairs.tank(0).team, pairs.tank(2).team);
        EXPECT_EQ(pairs.tank(1).team, pairs.tank(3).team);
    }
    EXPECT_EQ(first_seats_starts.size(), most_seats);
}

TEST(Versus, APairWinsTogetherThoughOneOfThemIsDown) {
    VersusRound round(square, {.seats = 4, .teams = two_pairs});
    auto& world = const_cast<sim::World&>(round.match.world());
    world.players()[0].health = world.players()[2].health = 0;
    round.tick();
    EXPECT_EQ(round.match.outcome(), Outcome::running);
    world.players()[1].health = 0;
    round.tick();
    EXPECT_EQ(round.winner(), 2U);

    match::VersusScore score(4, two_pairs, 2);
    score.add_round(round.match.frame());
    EXPECT_EQ(score.lines()[3].wins, 1);
    EXPECT_EQ(score.lines()[1].wins, 0);
    EXPECT_EQ(score.sides(), (std::vector<std::vector<Seat>>{{0, 1}, {2, 3}}));
    EXPECT_TRUE(score.match_point());

    Frame drawn = round.match.frame();
    drawn.round->winner.reset();
    score.add_round(drawn);
    EXPECT_EQ(score.champion(), std::nullopt);
    score.add_round(round.match.frame());
    EXPECT_EQ(score.champion(), 2U);
    EXPECT_EQ(score.rounds(), 3);
}

TEST(Versus, ALongRoundIsAnnouncedAndClosesInUntilNoGroundIsSafe) {
    VersusRound round(square, {.seats = 4, .more = "[player]\nhealth = 1000"});
    const ClosingTuning& closing = round.match.rules().battle.closing;
    const sim::Terrain& terrain = round.match.world().terrain;
    round.run(closing.after - 1);
    EXPECT_EQ(round.match.frame().round->closes_in, 1);
    EXPECT_FALSE(round.match.frame().patches.empty());
    EXPECT_FALSE(terrain.at({0, 0}).hurts());
    round.run(1);
    EXPECT_TRUE(terrain.at({0, 0}).hurts());
    EXPECT_FALSE(terrain.at({5, 5}).hurts());
    round.run(closing.every * static_cast<float>(closing.rings));
    for (const Tile tile : TileBlock{{0, 0}, {10, 10}}) {
        EXPECT_NE(terrain.at(tile).hurts(), terrain.at(tile).stops_shots);
    }
    EXPECT_TRUE(terrain.at({4, 3}).stops_shots);
}

TEST(Versus, OneSeatAloneHasNobodyToBeat) {
    VersusRound round(square, {.seats = 1});
    round.run(2);
    EXPECT_EQ(round.match.outcome(), Outcome::running);
}

TEST(Versus, NobodysDifficultyOrAssistsReachARound) {
    match::Setup setup = VersusRound(open_duel).match.setup();
    const match::Match plain(setup);
    setup.difficulty = *find_named(setup.rules->difficulties, "easy");
    setup.assists.invulnerable = true;
    const match::Match helped(setup);
    EXPECT_EQ(helped.hash(), plain.hash());
    EXPECT_FALSE(helped.world().assists.invulnerable);
}

TEST(Versus, InTheDarkARivalShowsButIsLockedOnlyOnceAShotGivesItAway) {
    for (const std::uint64_t seed : duel_seeds) {
        VersusRound round(walled_duel, {.seed = seed, .loadout = {.modifiers = {"darkness"}}});
        round.hold(0, {.lock = true});
        round.tick();
        EXPECT_EQ(round.tank(0).lock, Id::none);
        EXPECT_FALSE(round.match.frame().player(round.seat_at(1)).hidden());
        round.hold(0, {});
        round.hold(1, {.fire = true});
        round.tick();
        round.hold(0, {.lock = true});
        round.tick();
        EXPECT_EQ(round.tank(0).lock, round.tank(1).id);
    }
}

TEST(Versus, ModifiersThatChangeEnemiesChangeRivals) {
    VersusRound straight(open_duel, {.loadout = {.modifiers = {"curveball"}}});
    straight.launch(0, straight.tank(1).position, straight.tank(1).position);
    straight.run(2);
    EXPECT_EQ(straight.count(EventKind::deflected), 1);
    EXPECT_TRUE(straight.tank(1).alive());

    VersusRound keg("P..........2.3", {.seats = 3, .loadout = {.modifiers = {"powder_keg"}}});
    keg.launch(0, keg.tank(1).position, keg.tank(1).position);
    keg.run(4);
    EXPECT_EQ(keg.winner(), keg.seat_at(0));
}

} // namespace
} // namespace ib::test
