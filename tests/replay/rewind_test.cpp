#include "records/replay/rewind.hpp"
#include "support/scenario.hpp"
#include "support/whole_state.hpp"

#include <gtest/gtest.h>

namespace ib::replay {
namespace {

struct Rewinding : testing::Test {
    static constexpr Seconds ample_time = 1000;

    Rewinding() { rewind.begin(live); }

    void play(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            Command command;
            command.set_drive(direction(static_cast<float>(++turns)));
            live.tick(command);
            rewind.add({&command, 1});
        }
    }

    /// Returns the battle that was left.
    match::Match go_back() {
        rewind.hurry(ample_time);
        Rerun rerun = rewind.take().value();
        EXPECT_EQ(rerun.run_up.back().tick, rerun.match.ticks());
        return std::exchange(live, std::move(rerun.match));
    }

    match::Match live{test::Scenario("P....#.d").match().setup()};
    Rewind rewind;
    int turns = 0;
};

TEST_F(Rewinding, ALateMarkIsNeverFarFromARerun) {
    play(Rewind::trail + 200);
    rewind.prepare(ample_time);
    rewind.set_mark({});
    EXPECT_EQ(rewind.ticks_to_mark(), Rewind::trail);
    EXPECT_FALSE(rewind.take());
    EXPECT_EQ(test::first_difference(go_back(), live), "");
}

TEST_F(Rewinding, TwoReturnsInARowNeedNoWork) {
    play(100);
    rewind.set_mark({});
    const std::uint64_t hash = live.hash();
    play(50);
    rewind.prepare(ample_time);
    for (int count = 0; count < 2; ++count) {
        EXPECT_EQ(rewind.ticks_to_mark(), 0);
        go_back();
        EXPECT_EQ(live.hash(), hash);
        play(10);
    }
    EXPECT_EQ(rewind.ticks_to_mark(), 100);
}

TEST_F(Rewinding, AMovedMarkFollowsTheWayThatWasLastTaken) {
    play(60);
    rewind.set_mark({});
    play(Rewind::trail + 60);
    rewind.prepare(ample_time); // so that a rerun has passed the mark, on a way that is now given up
    go_back();
    play(70);
    rewind.set_mark({});
    EXPECT_EQ(test::first_difference(go_back(), live), "");

    rewind.prepare(ample_time);
    live = match::Match(live.setup());
    rewind.begin(live);
    play(200);
    rewind.set_mark({});
    EXPECT_EQ(test::first_difference(go_back(), live), "");
}

/// A replay's battle with two stops, and the battle as it ended.
struct TakingOver : Rewinding {
    static constexpr Ticks end = 2 * Rewind::trail + 600;

    TakingOver() {
        while (live.ticks() < end) {
            Command& command = battle.commands.emplace_back();
            command.set_drive(direction(static_cast<float>(live.ticks())));
            live.tick(command);
            battle.tick_hashes.push_back(static_cast<std::uint16_t>(live.hash()));
        }
    }

    Rewind rewind_to(Ticks tick, HeadStarts& head_starts) const {
        return {mark_in(battle, live.setup(), tick), {battle.tick_hashes, live.frame()}, &head_starts};
    }

    Battle battle;
};

TEST_F(TakingOver, EveryMomentIsNearAHeadStartWhichGivesTheSameBattle) {
    HeadStarts head_starts(battle, live.setup());
    for (const auto& [tick, left] :
         {std::pair{100, 100}, {Rewind::trail + 100, 100}, {2 * Rewind::trail, Rewind::trail}}) {
        head_starts.prepare(ample_time, tick);
        EXPECT_TRUE(head_starts.ready());
        EXPECT_EQ(rewind_to(tick, head_starts).ticks_to_mark(), left);
    }
    head_starts.prepare(ample_time, 0);
    rewind = rewind_to(end, head_starts);
    EXPECT_EQ(rewind.ticks_to_mark(), 600);
    EXPECT_EQ(test::first_difference(go_back(), live), "");
    EXPECT_EQ(rewind.ticks_to_mark(), Rewind::trail + 600) << "the first return has a head start too";
    EXPECT_FALSE(head_starts.ready());
}

TEST_F(TakingOver, NoHeadStartPassesATickThatTheProofDenies) {
    battle.tick_hashes[Rewind::trail + 99] ^= 1U;
    HeadStarts head_starts(battle, live.setup());
    head_starts.prepare(ample_time, end);
    EXPECT_TRUE(head_starts.ready());
    rewind = rewind_to(end, head_starts);
    rewind.hurry(ample_time);
    EXPECT_EQ(rewind.divergence(), Rewind::trail + 100);
    EXPECT_FALSE(rewind.take());
}

} // namespace
} // namespace ib::replay
