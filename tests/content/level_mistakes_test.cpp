#include "base/core/random.hpp"
#include "base/core/text.hpp"
#include "reading.hpp"

#include <fmt/format.h>

namespace ib::test {
namespace {

/// What is said of `keys`, which begin on line 4.
std::string problems_with(std::string_view keys) {
    return problems_in(level_file("P..g", keys));
}

std::string repeated_text(std::string_view piece, int times) {
    std::string text;
    for (int count = 0; count < times; ++count) {
        text += piece;
    }
    return text;
}

TEST(Mistakes, InTheMapPointAtTheirCharacter) {
    EXPECT_TRUE(
        mentions(problems_in(level_file("\n  P..\n  .?.")), "t:4:4: error: unknown map character '?'"));
    EXPECT_TRUE(mentions(problems_in("map = '''P█?\n...'''"), "t:1:12: error: unknown map character '?'"));
    EXPECT_TRUE(mentions(problems_in(level_file("P.\n...\n...")), "t:2:3: error: ragged map"));
    EXPECT_TRUE(mentions(problems_in(level_file("P.\n\n..")), "t:3:1: error: a blank line"));
    EXPECT_TRUE(mentions(problems_in(level_file("P .")), "t:2:2: error: a space"));
    EXPECT_TRUE(mentions(problems_in(level_file("P.P")), "t:2:3: error: a second 'P'"));
    EXPECT_TRUE(mentions(problems_in(level_file("p.g")), "did you mean 'P'"));
    EXPECT_TRUE(mentions(problems_in(level_file("..g")), "no player"));
    EXPECT_TRUE(mentions(problems_in(level_file("")), "the map is empty"));
    EXPECT_TRUE(mentions(problems_in(""), "needs a 'map'"));
}

TEST(Mistakes, InKeysAndValuesNameTheCause) {
    EXPECT_TRUE(mentions(problems_with("[player]\nhelth = 3"),
                         "t:5:1: error: unknown key 'helth'; did you mean 'health'?"));
    EXPECT_TRUE(
        mentions(problems_with("[player]\nhealth = 2.5"), "t:5:10: error: 'health' must be a whole number"));
    EXPECT_TRUE(mentions(problems_with("[player]\nhealth = '3'"), "must be a number, not text"));
    EXPECT_TRUE(mentions(problems_with("[player]\nspeed = nan"), "'speed' must be from 0 to"));
    EXPECT_TRUE(mentions(problems_with("[player]\nspeed = 1e300"), "'speed' must be from 0 to"));
    EXPECT_TRUE(
        mentions(problems_with("[player]\nspeed = 1\nSpeed = 2"), "t:6:1: error: 'speed' is given twice"));
    EXPECT_TRUE(mentions(problems_with("[player]\nname = 'x'"), "move it above"));
    EXPECT_TRUE(mentions(problems_with("[player]\ngun = { speed = 0 }"), "a shell needs a 'speed'"));
    EXPECT_TRUE(mentions(problems_with("[player]\nwreck = 'wrek'"), "did you mean 'wreck'"));
    EXPECT_TRUE(mentions(problems_with("[player]\nsprite = '../x'"), "bare name"));
    EXPECT_TRUE(mentions(problems_with("[[enemy]]\nkind = 'guner'\nat = [1, 0]"), "did you mean 'gunner'"));
    EXPECT_TRUE(mentions(problems_with("[[enemy]]\nkind = 'drone'"), "t:4:1: error: 'at' is missing"));
    EXPECT_TRUE(mentions(problems_with("[[enemy]]\nkind = 'drone'\nat = [4, 0]"),
                         "t:6:6: error: this tile is outside"));
    EXPECT_TRUE(
        mentions(problems_with("[[enemy]]\nkind = 'drone'\nat = [1, 0]\nradius = 0.9"), "covers 2 by 2"));
    EXPECT_TRUE(mentions(problems_with("[objective]\ngoal = 'survive'"), "'seconds' is missing"));
    EXPECT_TRUE(mentions(problems_with("[objective]\nseconds = 5"), "has no use for 'seconds'"));
    EXPECT_TRUE(mentions(problems_with("[medals]\ngold = 9\nsilver = 5"), "quicker than a better medal"));
    EXPECT_TRUE(mentions(problems_with("format = 2\nnovelty = 1"), "from a newer Iron Bearing"));
}

TEST(Mistakes, InStartsNameTheCause) {
    const auto problems_of = [](std::string_view starts) {
        return problems_in(level_file("P...#g\n......", fmt::format("start = [{}]", starts)),
                           LevelCheck::winnable);
    };
    EXPECT_EQ(problems_of("{ at = [1, 0] }, { at = [2, 0] }, { at = [3, 0], facing = 90 }"), "");
    EXPECT_TRUE(mentions(problems_of("{ at = [1, 0] }, { at = [2, 0] }, { at = [3, 0] }, { at = [0, 1] }"),
                         "too many starts"));
    EXPECT_TRUE(mentions(problems_of("{ at = [4, 0] }"), "inside a wall"));
    EXPECT_TRUE(mentions(problems_of("{ at = [0, 0] }"), "stands on"));
    EXPECT_TRUE(mentions(problems_of("{ facing = 90 }"), "'at'"));
}

TEST(Mistakes, OfTypingNameTheCause) {
    EXPECT_TRUE(
        mentions(problems_with("[player]\nspeed = 2,5"), "t:5:10: error: a number has a decimal comma"));
    EXPECT_TRUE(mentions(problems_with("name = “Mine”"), "t:4:8: error: “ is a curly quote"));
    EXPECT_TRUE(mentions(problems_with("name = 'Caf\xe9'"), "t:4:12: error: this is not UTF-8"));
    EXPECT_TRUE(mentions(problems_with("name = Mine"), "put it in quotes"));
    EXPECT_TRUE(mentions(problems_with("name = 'Mine"), "t:4:8: error: this text is never closed"));
    EXPECT_TRUE(mentions(problems_with("interests = [[1, 0]\nname = 'x'"), "t:5:1: error:"));
    EXPECT_TRUE(mentions(problems_with("["), "t:4:"));
}

TEST(Mistakes, AreAllReportedAtOnce) {
    const std::string said = problems_in(level_file("P?\n.", "nam = 'x'\n[player]\nspeed = -1"));
    for (const char* part : {"t:2:2:", "t:3:2:", "t:5:1:", "t:7:9:"}) {
        EXPECT_TRUE(mentions(said, part));
    }
}

TEST(Mistakes, OfTypingDoNotHideOthersOrEcho) {
    const std::string said = problems_with("name = “Heron’s Reach”\n"
                                           "world = marsh\n"
                                           "// a note\n"
                                           "[player]\n"
                                           "sped = 2,5\n"
                                           "mass = .5\n"
                                           "health = 3\n"
                                           "health = 4\n"
                                           "[[enemy]]\n"
                                           "kind = 'guner'\n"
                                           "at = (1,0)\n"
                                           "patrol = [\n[1，0],\n]\n"
                                           "alert = 3");
    std::string places;
    for (const std::string_view line : split(said, '\n')) {
        places += line.starts_with("t:") ? line.substr(1, line.find(": ")) : "";
    }
    EXPECT_EQ(places, ":4:8::5:9::6:1::8:1::8:9::9:8::11:10::13:8::14:6::16:3::18:9:") << said;
}

TEST(Mistakes, InTomlItselfSayWhatToType) {
    EXPECT_TRUE(mentions(problems_with("name: 'x'"), "key = value"));
    EXPECT_TRUE(mentions(problems_with("name ="), "has no value"));
    EXPECT_TRUE(mentions(problems_with("name = 'Heron's Reach'"), "ends at its apostrophe"));
    EXPECT_TRUE(mentions(problems_with(R"(name = "a\d")"), "single quotes"));
    EXPECT_TRUE(mentions(problems_with("; note"), "begins with #"));
    EXPECT_TRUE(mentions(problems_with("medals.gold = 20s"), "no unit"));
    EXPECT_TRUE(mentions(problems_with("medals.gold = 1:20"), "in seconds"));
    EXPECT_TRUE(mentions(problems_with("player = { speed = 1, }"), "on one line"));
    EXPECT_TRUE(mentions(problems_with("[enemy]\n[enemy]"), "double brackets"));
    EXPECT_TRUE(mentions(problems_with("[[enemies]]"), "did you mean 'enemy'"));
    EXPECT_TRUE(mentions(problems_with("interests = [[1, 0],\n[[gate]]"), "a list above is still open"));
    EXPECT_TRUE(mentions(problems_in(level_file("P\u200bg")), "an invisible character"));
}

TEST(Mistakes, AFileOfAnotherKindIsNamed) {
    EXPECT_TRUE(mentions(problems_in("```toml\nmap = 'Pg'\n```"), "Markdown"));
    EXPECT_TRUE(mentions(problems_in("{\\rtf1 map}"), "rich text"));
    EXPECT_TRUE(mentions(problems_in("<map>1,2</map>"), ".tmx"));
    EXPECT_TRUE(mentions(problems_in({"\xff\xfe\0\0m\0\0\0", 8}), "UTF-32"));
}

TEST(Limits, AreAllowedAndOneMoreIsNot) {
    const auto map_of = [](int width, int height, int enemies) {
        std::string tiles = 'P' + std::string(enemies, 'd');
        tiles.resize(static_cast<std::size_t>(width) * height, '.');
        std::string rows;
        for (std::size_t start = 0; start < tiles.size(); start += width) {
            rows += tiles.substr(start, width) + '\n';
        }
        return level_file(rows);
    };
    EXPECT_EQ(problems_in(map_of(512, 512, 10'000), LevelCheck::winnable), "");
    EXPECT_TRUE(mentions(problems_in(map_of(513, 1, 1)), "512 by 512"));
    EXPECT_TRUE(mentions(problems_in(map_of(1, 513, 1)), "512 by 512"));
    EXPECT_TRUE(mentions(problems_in(map_of(512, 20, 10'001)), "too many enemies"));
}

TEST(Limits, DeepNestingIsRefusedBeforeItOverflowsTheStack) {
    EXPECT_TRUE(mentions(problems_with(repeated_text("a.", 100'000) + "a = 1"), "nested too deeply"));
    EXPECT_TRUE(mentions(problems_with('[' + repeated_text("'a'.", 100'000) + "a]"), "nested too deeply"));
    EXPECT_TRUE(mentions(problems_with("a = " + repeated_text("[", 100'000)), "nested too deeply"));
}

TEST(Mistakes, ABossAsAnAllyOrTheWrongRoundAsABurst) {
    EXPECT_TRUE(
        mentions(problems_in(level_file("P...\n....\n....", "ally = { kind = 'hydra', at = [1, 0] }")),
                 "an ally cannot be a boss"));
    EXPECT_TRUE(
        mentions(problems_in(level_file("P.", "enemy = { kind = 'drone', at = [1, 0], burst = 'cannon' }")),
                 "'burst' needs a weapon whose round is \"lob\""));
}

TEST(Mistakes, AtRandomGiveALevelOrAnError) {
    const std::string good =
        level_file("P..g\n.%~x", "name = \"A\\u0041\"\n[[enemy]]\nkind = 'drone'\nat = [1, 0]\n"
                                 "gun = { base = 'cannon', speed = 2.5 }\n[missile]\nspeed = 3\n");
    const std::string_view keyboard = "[]{}'\"\\.,=#\n -+0129eP:_\xc3\xa9";
    Random random(1);
    int refused = 0;
    for (int attempt = 0; attempt < 3000; ++attempt) {
        std::string text = good;
        for (int slips = 1 + random.below(3); slips > 0; --slips) {
            const int at = random.below(static_cast<int>(text.size()));
            const int dropped = random.below(3);
            text.replace(at, dropped, 1, keyboard[random.below(static_cast<int>(keyboard.size()))]);
        }
        refused += problems_in(text, LevelCheck::winnable).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, 2000);
}

} // namespace
} // namespace ib::test
