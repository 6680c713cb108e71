#include "content/formats/data_file.hpp"
#include "content/formats/data_writer.hpp"
#include "reading.hpp"

namespace ib::test {
namespace {

/// The shipped data, with additions.
struct ModdedRules : testing::Test {
    ModdedRules() {
        for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "data")) {
            if (entry.path().extension() == ".toml") {
                std::filesystem::copy(entry.path(), folder.path());
            }
        }
    }

    std::optional<Rules> read_with(const std::string& file, std::string_view addition) {
        folder.write(file, contents_of(source_folder() / "data" / file) + '\n' + std::string(addition));
        diagnostics = {};
        return read_rules(folder.path(), diagnostics);
    }

    std::string refusal_of(const std::string& file, std::string_view addition) {
        EXPECT_FALSE(read_with(file, addition));
        return diagnostics.text();
    }

    ScratchFolder folder;
    Diagnostics diagnostics;
};

TEST_F(ModdedRules, AKindCopiesItsBaseButNotItsLetter) {
    const auto rules =
        read_with("bosses.toml", "[zeta]\nbase = 'gunner'\nhealth = 77\n[alpha]\nbase = 'zeta'");
    ASSERT_TRUE(rules) << diagnostics.text();
    const TankKind& last = rules->enemies.back();
    EXPECT_EQ(last.name, "alpha");
    EXPECT_EQ(last.health, 77);
    EXPECT_EQ(last.speed, find_named(rules->enemies, "gunner")->speed);
    EXPECT_EQ(last.letter, 0);
}

TEST_F(ModdedRules, AKindLooksLikeItsBaseUntilItHasASprite) {
    const std::string_view addition = "[zeta]\nbase = 'gunner'";
    EXPECT_EQ(read_with("bosses.toml", addition).value().enemies.back().sprite, "gunner");
    folder.write("sprites/tanks/zeta_hull.svg", "");
    EXPECT_EQ(read_with("bosses.toml", addition).value().enemies.back().sprite, "zeta");
}

TEST_F(ModdedRules, ABossMayNameKindsBelowIt) {
    EXPECT_TRUE(
        read_with("bosses.toml",
                  "[a]\nbase = 'gunner'\nnext_phase = 'B'\nparts = [{ kind = 'B' }]\n[b]\nbase = 'drone'"))
        << diagnostics.text();
}

TEST_F(ModdedRules, BrokenLinksAreRefused) {
    const auto refusal_of_kind = [&](const std::string& keys) {
        return refusal_of("bosses.toml", "[a]\nbase = 'gunner'\n" + keys);
    };
    EXPECT_TRUE(mentions(refusal_of_kind("drop = 'sheild'"), "did you mean 'shield'"));
    EXPECT_TRUE(mentions(refusal_of_kind("gun = 'canon'"), "did you mean 'cannon'"));
    EXPECT_TRUE(mentions(refusal_of_kind("letter = '#'"), "already stands for 'steel'"));
    EXPECT_TRUE(mentions(refusal_of_kind("letter = 'P'"), "already stands for 'player'"));
    EXPECT_TRUE(mentions(refusal_of_kind("parts = [{ kind = 'a' }]"), "has parts of its own"));
    EXPECT_TRUE(mentions(refusal_of_kind("parts = [{ forward = 1 }]"), "unknown kind"));
    EXPECT_TRUE(mentions(refusal_of_kind("next_phase = 'b'\n[b]\nbase = 'drone'\nnext_phase = 'a'"),
                         "could never die"));
    EXPECT_TRUE(mentions(refusal_of("bosses.toml", "[gunner]\nbase = 'drone'"), "is taken"));
    EXPECT_TRUE(mentions(refusal_of("bosses.toml", "[a]\nspeed = 1"), "'health' is missing"));
}

TEST_F(ModdedRules, ARoundThatFliesNeedsSpeed) {
    EXPECT_TRUE(mentions(refusal_of("weapons.toml", "[dud]\nbase = 'missile'\nspeed = 0"),
                         "a missile needs a 'speed'"));
}

TEST_F(ModdedRules, TheKindsThatTheRulesNeedMustExist) {
    folder.write("terrain.toml", "[floor]\nletter = '.'");
    EXPECT_FALSE(read_rules(folder.path(), diagnostics));
    EXPECT_TRUE(mentions(diagnostics.text(), "'steel' is missing"));
}

TEST(DataWriter, EveryShippedTankSurvivesWritingAndReading) {
    const auto written = [](TankKind kind) {
        DataWriter writer;
        describe(writer, kind);
        return writer.toml();
    };
    for (const TankKind& kind : rules_as_shipped().enemies) {
        TankKind read;
        Diagnostics diagnostics;
        parse_data(written(kind), "t", formats::data, diagnostics,
                   [&](DataTable& file) { describe(file, read); });
        EXPECT_EQ(diagnostics.text(), "");
        EXPECT_EQ(read.radius, kind.radius);
        EXPECT_EQ(written(read), written(kind));
    }
}

} // namespace
} // namespace ib::test
