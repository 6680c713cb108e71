#include "bot_scenario.hpp"

#include <fmt/format.h>

namespace ib::test {
namespace {

/// Twenty seconds in the open with one enemy that cannot be destroyed.
BotScenario endure(std::string_view kind, std::string_view player = "", const BotOptions& options = {}) {
    BotScenario battle(open_field(24, 15, {7, 7}),
                       fmt::format("enemy = [{{ kind = '{}', at = [15, 7], health = 10000, mass = 1000 }}]\n"
                                   "[player]\nhealth = 100\n{}",
                                   kind, player),
                       options);
    battle.play(20);
    return battle;
}

class BotEvasion : public testing::TestWithParam<std::string> {};

TEST_P(BotEvasion, ItTakesAFractionOfWhatASitterDoes) {
    const int sitting = endure(GetParam(), "", {bot::Handicap::sit_still}).wounds();
    ASSERT_GE(sitting, 3);
    EXPECT_LE(endure(GetParam()).wounds(), sitting / 4);
}

INSTANTIATE_TEST_SUITE_P(Roster, BotEvasion,
                         testing::Values("gunner", "turret", "heavy", "sniper", "mortar", "rammer",
                                         "carrier"),
                         [](const auto& kind) { return kind.param; });

TEST(BotDefences, ItShootsMissilesDown) {
    EXPECT_GE(endure("carrier", "flares = 'none'\nspeed = 0").count(EventKind::shot_down), 3);
}

TEST(BotDefences, ItDrawsMissilesOffWithFlares) {
    EXPECT_GE(endure("carrier", "gun = 'none'\nspeed = 0").count(EventKind::seeker_fooled), 2);
}

TEST(BotDefences, ItKeepsOffMines) {
    const BotScenario battle = endure("layer");
    EXPECT_GE(battle.count_of(Team::enemy, EventKind::mine_laid), 3);
    EXPECT_EQ(battle.wounds(), 0);
}

} // namespace
} // namespace ib::test
