#include "cli/program.hpp"
#include "support/manual.hpp"

namespace ib::test {
namespace {

struct Advice : Program {
    std::string on_level(const std::string& rest, const std::string& rows = "P..g") const {
        draw(rows, rest);
        return run("check level.toml").err;
    }
    std::string on_challenge(const std::string& demands, const std::string& rows = "P..g") const {
        return on_level("[[challenge]]\ntext = 'Do it'\n" + demands, rows);
    }
    std::string on_mod(const std::string& file, const std::string& text) const {
        folder.write("zoo/data/" + file, text);
        return run("check zoo").err;
    }
};

TEST_F(Advice, ANeverWithSeveralTestsIsShownTheAnyForm) {
    EXPECT_TRUE(mentions(on_challenge("never = { damage = 1, did = 'missile' }"), "never = { any = ["));
    EXPECT_EQ(on_challenge("never = { any = [{ damage = 1 }, { did = 'missile' }] }"), "");
    EXPECT_EQ(on_challenge("never = { all = [{ damage = 1 }, { did = 'missile' }] }"), "");
    EXPECT_EQ(on_challenge("never = { did = 'hurt', with = 'shell', count = 2 }"), "");
    EXPECT_TRUE(mentions(on_challenge("once = {}"), "warning: an empty 'once'"));
}

TEST_F(Advice, AMistakeInAChallengeIsToldOnceAndPlainly) {
    for (const auto& [demands, message] : std::vector<std::pair<std::string, std::string>>{
             {"never = { did = 'cannon' }", "'did' cannot be 'cannon'"},
             {"never = { damge = 1 }", "did you mean 'damage'?"},
             {"once = { did = 'kill', of = 'dron' }", "'of' cannot be 'dron'; did you mean 'drone'?"},
             {"once = { did = 'kill', with = 'cannon' }", "'with' cannot be 'cannon'"}}) {
        const std::string said = on_challenge(demands);
        EXPECT_TRUE(mentions(said, message));
        EXPECT_FALSE(mentions(said, "warning")) << said;
    }
}

TEST_F(Advice, AChallengeNeedsWhatItNames) {
    const std::string barrel = "once = { did = 'break', of = 'barrel' }\n";
    const std::string ally = "once = { did = 'kill', with = 'ally' }\n";
    EXPECT_TRUE(mentions(on_challenge(barrel), "the level has no barrel"));
    EXPECT_EQ(on_challenge(barrel + "[[prop]]\nkind = 'barrel'\nat = [2, 0]"), "");
    EXPECT_TRUE(mentions(on_challenge(ally), "the level has no ally"));
    EXPECT_EQ(on_challenge(ally + "[[ally]]\nkind = 'gunner'\nat = [1, 0]"), "");
    EXPECT_TRUE(mentions(on_challenge("once = { did = 'kill', count = 2 }"), "has 1 enemy"));
}

TEST_F(Advice, ASpriteThatIsNamedMustBeThere) {
    EXPECT_TRUE(mentions(on_level("[player]\nsprite = 'mole'"), "no 'sprites/tanks/mole_hull.svg'"));
    EXPECT_EQ(on_level("[player]\nsprite = 'player_hare'"), "");
    EXPECT_EQ(on_mod("hulls.toml", "[mole]\nsprite = 'heavy'"), "");
    EXPECT_TRUE(mentions(on_mod("hulls.toml", "[mole]\nsprite = 'mole'"),
                         "hulls.toml:2:10: warning: there is no 'sprites/tanks/mole_hull.svg'"));
    EXPECT_TRUE(
        mentions(on_mod("enemies.toml", "[vole]\nbase = 'gunner'\nsprite = 'voal'"), "voal_hull.svg"));
}

TEST_F(Advice, AModifiersMisspeltNumberIsNotBlamedOnThePlayer) {
    EXPECT_TRUE(mentions(on_mod("modifiers.toml", "[moon]\nenemies.scale = { gun.sped = 2 }"),
                         "a tank has no number called 'gun.sped'; did you mean 'gun.speed'?"));
}

TEST_F(Advice, APuzzlesSlipsAreExplained) {
    EXPECT_TRUE(mentions(on_level("[puzzle]\nmissile = 2"), "did you mean 'missiles'?"));
    EXPECT_TRUE(mentions(on_level("[puzzle]\nname = 'x'"), "move it above"));
    EXPECT_TRUE(mentions(on_level("[puzzle]\nhint = 'Press {lokc}'"), "did you mean 'lock'?"));
    folder.write("level.txt", "1 aim=0.5,9 missile");
    const std::string failed = on_level("[puzzle]\nmissiles = 1", "P.......d");
    EXPECT_TRUE(mentions(failed, "the battle is lost at tick "));
    EXPECT_TRUE(mentions(failed, "after 1 shot;"));
}

TEST_F(Advice, APuzzleSaysThatItIgnoresTheLoadout) {
    draw("P.d", "[puzzle]");
    const std::string sim = "sim level.toml --ticks 1 ";
    EXPECT_TRUE(mentions(run(sim + "--hull rhino").err, "always played with the hull 'standard'"));
    EXPECT_TRUE(mentions(run(sim + "--modifier ice").err, "with no modifier"));
    EXPECT_EQ(run(sim + "--hull standard").err, "");
}

TEST_F(Advice, TheManualsPuzzleIsSolvedByItsAnswer) {
    copy_files_from_page("puzzles.md", folder, "mine");
    const Ran ran = run("check mine/knock.toml");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
}

} // namespace
} // namespace ib::test
