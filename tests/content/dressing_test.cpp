#include "reading.hpp"

namespace ib::test {
namespace {

TEST(Dressing, IsReadByNameInAnyCase) {
    const Level level = level_from(level_file("P..g\n....", R"(
        look = { hour = " Night", bush = "reeds" }
        landmark = [{ kind = "ROAD", at = [3, 0], to = [0, 1], facing = 90 }, { kind = "well", at = [1, 1] }])"));
    EXPECT_EQ(level.dressing, (Dressing{{{Facet::hour, "night"}, {Facet::bush, "reeds"}},
                                        {{"road", {0, 0}, {3, 1}, 90}, {"well", {1, 1}, {1, 1}}}}));
    EXPECT_EQ(level_from(level_file("Pg")).dressing, Dressing{});
}

TEST(Dressing, AMistakeIsNamedWithItsPlaceAndWhatWasMeant) {
    for (const auto& [keys, said] : std::initializer_list<std::pair<const char*, const char*>>{
             {"look.hour = 'nigth'", "t:4:13: error: unknown hour 'nigth'; did you mean 'night'?"},
             {"look.weather = 'blizard'", "did you mean 'blizzard'?"},
             {"look.hour = 'rain'", "unknown hour 'rain'"},
             {"look.huor = 'night'", "did you mean 'hour'?"},
             {"look.bush = 3", "t:4:13: error"},
             {"landmark = [{ kind = 'lighthuose', at = [0, 0] }]", "did you mean 'lighthouse'?"},
             {"landmark = [{ kind = 'well', at = [0, 0], to = [2, 0] }]", "outside the map"},
             {"landmark = [{ kind = 'well' }]", "'at'"},
             {"landmark = [{ at = [0, 0] }]", "'kind'"}}) {
        const std::string problems = problems_in(level_file("Pg", keys));
        EXPECT_TRUE(mentions(problems, said)) << problems;
    }
    std::string crowd;
    for (int count = 0; count < 257; ++count) {
        crowd += "[[landmark]]\nkind = 'well'\nat = [0, 0]\n";
    }
    EXPECT_TRUE(mentions(problems_in(level_file("Pg", crowd)), "too many landmarks: the limit is 256"));
}

TEST(Dressing, AModAddsNamesAndAReplaysRulesTakeAny) {
    const std::string text =
        level_file("Pg", "look.hour = 'eclipse'\nlandmark = { kind = 'henge', at = [0, 0] }");
    Diagnostics diagnostics;
    const Mod mod{.files = {{"looks.toml", "[hours.eclipse]\n[landmarks.henge]"}}};
    EXPECT_TRUE(
        parse_level(text, "t", read_rules(source_folder() / "data", diagnostics, mod).value(), diagnostics));
    EXPECT_TRUE(
        parse_level(text, "t", parse_rules(rules_as_shipped().sources, diagnostics).value(), diagnostics));
    EXPECT_TRUE(mentions(problems_in(text), "unknown hour 'eclipse'"));
}

} // namespace
} // namespace ib::test
