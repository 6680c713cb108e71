#include "reading.hpp"

#include <fmt/format.h>

namespace ib::test {
namespace {

std::string flaws_on(std::string_view rows, std::string_view rest = "") {
    return problems_in(level_file(rows, rest), LevelCheck::winnable);
}

constexpr std::string_view exit_at_four = "[objective]\ngoal = 'reach_exit'\nat = [4, 0]\n";

TEST(LiveGround, ALetterStandsOnTheBeltThatRunsThroughItButNeverInMoltenMetal) {
    const Level level = level_from(level_file(">x>.&.\n...&P&\nvxv.&."));
    const auto under = [&](Tile tile) { return rules_as_shipped().terrain[level.terrain[tile]].name; };
    EXPECT_EQ(under({1, 0}), "belt_right");
    EXPECT_EQ(under({1, 2}), "floor");
    EXPECT_EQ(under({4, 1}), "floor");
}

TEST(LiveGround, CheckWarnsOfWhatLiesBeyondHarmOrStartsInIt) {
    EXPECT_TRUE(
        mentions(flaws_on("P.&..", exit_at_four), "warning: the exit at [4, 0] can be reached only across"));
    EXPECT_EQ(flaws_on("P.&..\n.....", exit_at_four), "");
    EXPECT_EQ(flaws_on("P.&.t"), "");
    EXPECT_TRUE(mentions(flaws_on("P.&", "[[enemy]]\nkind = 'drone'\nat = [2, 0]"), "starts in molten"));
}

TEST(LiveGround, ABeltThatOutrunsThePlayerIsOneWay) {
    const std::string slow = std::string(exit_at_four) + "[player]\nspeed = 1";
    EXPECT_TRUE(mentions(flaws_on("P<<<.", slow), "cannot be won"));
    EXPECT_EQ(flaws_on("P>>>.", slow), "");
    EXPECT_EQ(flaws_on("P<<<.", exit_at_four), "");
}

TEST(LiveGround, APressCanDestroyWhatNoShotReaches) {
    EXPECT_TRUE(mentions(flaws_on("P#d"), "cannot be won"));
    EXPECT_EQ(flaws_on("P#d", "[[wave]]\nafter = 1\nterrain = [{ kind = 'press', from = [2, 0] }]"), "");
}

TEST(LiveGround, TheManualsLevelPassesItsChecks) {
    const std::string page = contents_of(source_folder() / "docs/ground.md");
    const std::size_t start = page.find("format = 1");
    EXPECT_EQ(problems_in(page.substr(start, page.find("```", start) - start), LevelCheck::winnable), "");
}

TEST(RelayLinks, MustJoinTwoRelays) {
    const auto linking = [](std::string_view kind, int to) {
        return flaws_on("P@.@~t",
                        fmt::format("[[prop]]\nkind = '{}'\nat = [4, 0]\nlink = [{}, 0]", kind, to));
    };
    EXPECT_EQ(linking("relay", 3), "");
    EXPECT_TRUE(
        mentions(linking("relay", 2), "warning: the relay at [4, 0] is linked to [2, 0], where there is no"));
    EXPECT_TRUE(mentions(linking("relay", 9), "outside the map"));
    EXPECT_TRUE(mentions(linking("crate", 3), "only a relay can have a 'link'"));
    EXPECT_TRUE(mentions(flaws_on("Pt" + std::string(257, '@')), "too many relays: the limit is 256"));
}

TEST(Letters, ThatTheFirstReleaseLeftFreeStayAModsOwn) {
    const Mod mod{.files = {{"terrain.toml", "[tar]\nletter = '@'"},
                            {"enemies.toml", "[viper]\nbase = 'drone'\nletter = 'v'"}}};
    Diagnostics diagnostics;
    const auto rules = read_rules(source_folder() / "data", diagnostics, mod);
    ASSERT_TRUE(rules) << diagnostics.text();
    const Level level = parse_level(level_file("P@v>"), "t", *rules, diagnostics).value();
    const auto under = [&](Tile tile) { return rules->terrain[level.terrain[tile]].name; };
    EXPECT_EQ(under({1, 0}), "tar");
    EXPECT_EQ(level.enemies.at(0).kind->name, "viper");
    EXPECT_EQ(under({2, 0}), "floor");
    EXPECT_EQ(under({3, 0}), "belt_right");
}

} // namespace
} // namespace ib::test
