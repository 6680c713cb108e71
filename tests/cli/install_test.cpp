#include "program.hpp"

#include <cstdlib>

namespace ib::test {
namespace {

/// Installed in one place and then moved, as a .tar.gz is.
struct Installation : Program {
    void SetUp() override {
        const std::filesystem::path first = folder.path() / "first";
        const std::string install = IRONBEARING_INSTALL " --prefix '" + first.string() + "' >/dev/null";
        ASSERT_EQ(std::system(install.c_str()), 0);
        std::filesystem::rename(first, folder.path() / "my games");
        executable = folder.path() / "my games/bin/ironbearing";
    }
};

TEST_F(Installation, PlaysByItsOwnDataAndLevels) {
    run("sim 'my games/share/games/ironbearing/levels/campaign/01-first-light.toml' --ticks 60 --record "
        "a.ibr");
    EXPECT_EQ(run("verify a.ibr").json()["shipped_level"], true);
    EXPECT_EQ(run("verify a.ibr").json()["shipped_rules"], true);

    folder.write("my games/share/games/ironbearing/levels/campaign/01-first-light.toml", "map = 'P.g'");
    EXPECT_EQ(run("verify a.ibr").json()["shipped_level"], false);
}

TEST_F(Installation, LeavesFreeThePlaceOfTheUserFolder) {
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "my games/share/ironbearing"))
        << "as under ~/.local";
}

TEST_F(Installation, MeasuresNoBattleOfTheBotIfItsDataIsDamaged) {
    folder.write("my games/share/games/ironbearing/data/bots.toml", "[novice");
    draw("P.g");
    const Ran ran = run("bench render --level level.toml --frames 1 --size 64x64");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(mentions(ran.err, "bots.toml:1:"));
    EXPECT_EQ(ran.out, "");
}

TEST_F(Installation, NeverFallsBackOnTheCheckout) {
    std::filesystem::remove_all(folder.path() / "my games/share");
    draw("P.g");
    const Ran ran = run("check level.toml");
    EXPECT_EQ(ran.status, 1);
    EXPECT_TRUE(mentions(ran.err, "my games/share/games/ironbearing/data"));
}

} // namespace
} // namespace ib::test
