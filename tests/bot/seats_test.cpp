#include "bot_scenario.hpp"

namespace ib::test {
namespace {

/// The bot plays the second seat, and the first does nothing.
Outcome play_second_seat(Scenario& battle, Seconds limit) {
    const match::Setup& setup = battle.match().setup();
    bot::Bot second(*setup.rules, battle.match().scene(), setup.level->player, skill_named("expert"), 1,
                    bot::Handicap::none, 1);
    for (Ticks tick = 0; tick < to_ticks(limit) && battle.match().outcome() == Outcome::running; ++tick) {
        battle.hold(1, second.act(battle.frame()));
        battle.press({});
    }
    return battle.match().outcome();
}

TEST(BotSeats, ItFightsFromTheSecondSeat) {
    Scenario battle(R"(
        ..............
        .P....#....g..
        ......#.......
        ...........d..)",
                    "", {.seats = 2});
    EXPECT_EQ(play_second_seat(battle, 20), Outcome::won);
    EXPECT_GT(battle.player(1).damage_dealt, 0);
}

TEST(BotSeats, ItDoesNotGuardAFriendAsIfThatWereABase) {
    const std::string row = std::string(44, '.') + '\n';
    Scenario battle("P" + row.substr(1) + row + row, "[[enemy]]\nkind = 'drone'\nat = [43, 1]", {.seats = 2});
    EXPECT_EQ(play_second_seat(battle, 30), Outcome::won);
}

} // namespace
} // namespace ib::test
