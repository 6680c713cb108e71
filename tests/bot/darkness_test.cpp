#include "bot_scenario.hpp"

namespace ib::test {
namespace {

TEST(BotInTheDark, ItSearchesEveryRoom) {
    BotScenario battle("P.....#..........#.....d\n"
                       "......#..........#......\n"
                       "......#...####...#......\n"
                       "..........#d.#..........\n"
                       "######....#..#....######\n"
                       "d.......................",
                       "light = 'dark'");
    EXPECT_TRUE(battle.wins_within(40));
}

TEST(BotInTheDark, ItSendsAMissileToLightWhatItsHeadlightCannotReach) {
    BotScenario battle("P..~~~~~~~~~~~~~...\n"
                       "...~~~~~~~~~~~~~.d.\n"
                       "...~~~~~~~~~~~~~...",
                       "light = 'dark'");
    EXPECT_TRUE(battle.wins_within(60));
}

TEST(BotInTheDark, ItHuntsDownPhantomsByDayAndByNight) {
    for (const std::string light : {"day", "dark"}) {
        BotScenario battle(
            open_field(28, 14, {1, 1}),
            "light = '" + light +
                "'\nenemy = [{ kind = 'phantom', at = [26, 2] }, { kind = 'phantom', at = [20, 12] }]");
        EXPECT_TRUE(battle.wins_within(40)) << light;
    }
}

} // namespace
} // namespace ib::test
