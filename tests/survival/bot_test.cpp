#include "run.hpp"
#include "support/folders.hpp"
#include "tools/bot/crew.hpp"

#include <gtest/gtest.h>

namespace ib::test {
namespace {

/// Lets the bot play until that wave begins. Returns its commands.
std::vector<Command> play_to_wave(SurvivalRun& run, int wave) {
    Diagnostics diagnostics;
    const auto skills = bot::read_skills(source_folder() / "data", diagnostics);
    bot::Crew player(run.match, *find_named(skills.value(), "expert"));
    std::vector<Command> commands;
    while (run.wave() < wave && run.match.ticks() < to_ticks(600)) {
        run.tick(commands.emplace_back(player.act(run.match.frame()).front()));
    }
    return commands;
}

TEST(SurvivalRun, FollowsFromItsSeedAndCommandsAlone) {
    const Assists assists{.invulnerable = true};
    SurvivalRun played(shipped_plan(), 42, assists);
    std::vector<Command> commands = play_to_wave(played, 6);
    ASSERT_EQ(played.wave(), 6);

    const auto replayed_hash = [&] {
        match::Match again(played.match.setup());
        for (const Command& command : commands) {
            again.tick(command);
        }
        return again.hash();
    };
    EXPECT_EQ(replayed_hash(), played.match.hash());
    commands.back().choice = commands.back().choice == 1 ? 2 : 1;
    EXPECT_NE(replayed_hash(), played.match.hash());
}

TEST(SurvivalRun, TwoBotsPlayItTogether) {
    SurvivalRun run(shipped_plan(), 42, {.invulnerable = true}, 2);
    Diagnostics diagnostics;
    const bot::Skill skill =
        *find_named(bot::read_skills(source_folder() / "data", diagnostics).value(), "expert");
    bot::Crew crew(run.match, skill);
    while (run.wave() < 4 && run.match.ticks() < to_ticks(300)) {
        run.match.tick(crew.act(run.match.frame()));
    }
    EXPECT_EQ(run.wave(), 4);
    EXPECT_GT(run.player(0).damage_dealt, 0);
    EXPECT_GT(run.player(1).damage_dealt, 0);
}

} // namespace
} // namespace ib::test
