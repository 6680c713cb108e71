#include "content/library/level_link.hpp"
#include "records/replay/verify.hpp"
#include "sets.hpp"

#include <tuple>

namespace ib::test {
namespace {

/// Today's data may have been tuned, so today's reading of a level is fought under the replay's data.
void expect_same_battle(replay::Replay released, const replay::Replay& read_today) {
    replay::Battle& battle = released.battles.front();
    const replay::Battle& today = read_today.battles.front();
    EXPECT_EQ(today.scene.world, battle.scene.world);
    EXPECT_EQ(std::tie(today.medals.gold, today.medals.silver, today.medals.bronze),
              std::tie(battle.medals.gold, battle.medals.silver, battle.medals.bronze));

    Diagnostics problems;
    const auto hints_in = [&] {
        std::vector<std::string> texts;
        const auto level = replay::setup_of(released, battle, problems).value().level;
        for (const Hint& hint : level->hints) {
            texts.push_back(hint.text);
        }
        return texts;
    };
    const std::vector<std::string> hints = hints_in();
    battle.level = today.level;
    EXPECT_EQ(hints_in(), hints);
    const auto result = replay::verify(released, problems);
    EXPECT_EQ(problems.text(), "");
    EXPECT_FALSE(result.value().divergence) << "it differs at tick " << result->ticks;
}

// "levels/NAME.HOW.ENDING" is the level of "replays/NAME.ibr".
TEST_P(InASet, EachLevelGivesTheBattleThatWasRecordedOnIt) {
    int levels = 0;
    for (const auto& entry : std::filesystem::directory_iterator(file("levels"))) {
        const std::string name = entry.path().filename().string();
        if (!name.ends_with(".tsx")) {
            SCOPED_TRACE(name);
            answer_to("sim levels/" + name + " --ticks 1 --record today.ibr");
            expect_same_battle(open_replay(file("replays/" + name.substr(0, name.find('.')) + ".ibr")),
                               open_replay(file("today.ibr")));
            ++levels;
        }
    }
    EXPECT_GE(levels, 24);
}

TEST_P(InASet, ALevelLosesNothingInBeingSavedInEachFormat) {
    const Ran first = run("convert levels/everything.utf-16-le.toml saved.tmx");
    EXPECT_EQ(first.status, 0);
    EXPECT_EQ(first.err, "levels/everything.utf-16-le.toml:1:1: warning: comments are dropped from "
                         "'saved.tmx'; keep this file if you need them\n");
    answer_to("convert saved.tmx saved.tmj");
    answer_to("convert saved.tmj saved.toml");
    answer_to("sim saved.toml --ticks 1 --record today.ibr");
    const replay::Replay today = open_replay(file("today.ibr"));
    EXPECT_EQ(today.title, "Café \"水闸\" & <Key> 🔑");
    expect_same_battle(open_replay(file("replays/everything.ibr")), today);
}

TEST_P(InALaterSet, ALinkGivesItsLevel) {
    folder.write("linked.toml",
                 std::get<std::string>(level_in_link(contents_of(file("printed/story.link")))));
    answer_to("sim linked.toml --ticks 1 --record today.ibr");
    expect_same_battle(open_replay(file("replays/story.ibr")), open_replay(file("today.ibr")));
}

TEST_P(InASet, AModChangesWhatItDid) {
    answer_to("sim user/mods/wasps/levels/nest.toml --user-dir user --ticks 1 --record today.ibr");
    const replay::Replay today = open_replay(file("today.ibr"));
    Diagnostics problems;
    const auto rules = replay::setup_of(today, today.battles.front(), problems).value().rules;
    const TankKind* wasp = find_named(rules->enemies, "wasp");
    ASSERT_NE(wasp, nullptr);
    EXPECT_EQ(wasp->health, 4);
    EXPECT_EQ(wasp->gun.value().salvo, 3);
    EXPECT_EQ(find_named(rules->enemies, "gunner")->speed, 3);
    EXPECT_EQ(rules->player.health, 7);
    EXPECT_EQ(rules->terrain.back().name, "tar");
    EXPECT_EQ(std::ranges::count(today.rule_files,
                                 contents_of(file("user/mods/wasps/data/sprites/tanks/wasp_hull.svg")),
                                 &SourceFile::bytes),
              1);
}

} // namespace
} // namespace ib::test
