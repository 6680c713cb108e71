#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"
#include "rules/sim/rules_version.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

// tests/replay/frozen holds bot battles that are never rewritten. Each carries its own level and data, so
// only a change to the code can make one differ. After raising `rules_version`, run frozen/record to add new
// ones.

namespace ib::replay {
namespace {

std::vector<Replay> frozen_replays() {
    std::vector<Replay> replays;
    for (const auto& entry :
         std::filesystem::directory_iterator(test::source_folder() / "tests/replay/frozen")) {
        if (entry.path().extension() == replay_extension) {
            Diagnostics problems;
            auto replay = read_replay(entry.path(), problems);
            EXPECT_TRUE(replay) << problems.text();
            replays.push_back(std::move(replay).value());
        }
    }
    return replays;
}

} // namespace

TEST(Frozen, TheRulesBehaveAsTheirVersionSays) {
    int of_this_version = 0;
    for (const Replay& replay : frozen_replays()) {
        if (replay.rules_version == sim::rules_version) {
            ++of_this_version;
            Diagnostics problems;
            const auto result = verify(replay, problems);
            ASSERT_TRUE(result) << problems.text();
            EXPECT_FALSE(result->parting) << replay.title << " first differs at tick " << result->ticks
                                          << ". If that is meant, raise sim::rules_version";
        }
    }
    EXPECT_GT(of_this_version, 0) << "run tests/replay/frozen/record";
}

TEST(Frozen, EveryOldReplayStillPlaysWhole) {
    for (const Replay& replay : frozen_replays()) {
        const Battle& battle = replay.battles.front();
        TrackReader picture(battle.track);
        for (Ticks tick = 0; tick <= battle.ticks(); ++tick) {
            ASSERT_EQ(picture.at(tick).tick, tick) << replay.title;
        }
        EXPECT_EQ(picture.at(battle.ticks()).outcome, battle.outcome);
    }
}

} // namespace ib::replay
