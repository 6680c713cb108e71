#include "base/core/files.hpp"
#include "records/replay/recorder.hpp"
#include "records/replay/replay_file.hpp"
#include "support/scenario.hpp"
#include "support/texts.hpp"

namespace ib::replay {
namespace {

/// A replay of no ticks, to be tampered with and given a good checksum.
struct Forgery : testing::Test {
    static testing::AssertionResult is_refused(const std::string& bytes, std::string_view cause) {
        Diagnostics problems;
        return parse_replay(bytes, "a.ibr", problems) ? testing::AssertionFailure() << "it was accepted"
                                                      : test::mentions(problems.text(), cause);
    }

    void set_picture(const Frame& frame) {
        TrackWriter writer;
        writer.add(frame);
        battle.track = writer.track();
    }

    test::Scenario scenario{"P..g"};
    Replay replay = Recorder(scenario.match(), "player").replay();
    Battle& battle = replay.battles.front();
};

TEST_F(Forgery, OfMoreThanTenHoursIsRefused) {
    std::string body = replay_body(replay);
    const std::size_t seed = body.find(battle.level.bytes) + battle.level.bytes.size();
    std::string ticks;
    put_number(ticks, longest_replay + 1);
    EXPECT_TRUE(is_refused(sealed_replay(body.replace(seed + 1, 1, ticks)), "past its limit of 2160000"));
}

TEST_F(Forgery, WithABlockThatUnpacksTooFarIsRefused) {
    battle.track.blocks.front().packed = compressed(std::string(17 * megabyte, 0), 1);
    EXPECT_TRUE(is_refused(replay_bytes(replay), "does not unpack within"));
}

TEST_F(Forgery, WithTooManyThingsInAFrameIsRefused) {
    Frame frame = scenario.frame();
    frame.cockpits.front().contacts.resize(most_things);
    set_picture(frame);
    EXPECT_TRUE(is_refused(replay_bytes(replay), "more things than it can hold"));
}

TEST_F(Forgery, WithAnAbsurdCountIsReadAsOneThatThePictureCanMultiply) {
    Frame frame = scenario.frame();
    frame.tanks.front().health = INT32_MAX;
    set_picture(frame);
    EXPECT_EQ(TrackReader(battle.track).at(0).player(0).health, 10'000'000);
}

TEST_F(Forgery, WithATitleTooLongToShowIsRefused) {
    replay.title.resize(megabyte, 'W');
    EXPECT_TRUE(is_refused(replay_bytes(replay), "a text in it is past its limit"));
}

TEST(ForgedColumns, ThatCountsThingsItDoesNotHoldIsRefused) {
    ColumnTable hollow;
    std::vector<int> items(1000);
    Row(hollow, Coding::writing).list(items, [](Row& /*row*/, int& /*item*/) {});
    std::string bytes;
    hollow.put(bytes);

    std::string_view unread = bytes;
    ColumnTable table(unread);
    EXPECT_THROW(Row(table, Coding::reading).list(items, [](Row& row, int& item) { row.whole(item); }),
                 Damaged);
}

} // namespace
} // namespace ib::replay
