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

} // namespace
} // namespace ib::replay
