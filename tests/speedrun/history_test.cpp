#include "courses.hpp"
#include "records/career/store.hpp"
#include "records/speedrun/edits.hpp"
#include "records/speedrun/history.hpp"
#include "records/speedrun/lss.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::speedrun {
namespace {

using namespace std::chrono_literals;

constexpr Date christmas = std::chrono::sys_days(std::chrono::year(2026) / 12 / 25) + 9h;

struct AttemptHistory : testing::Test {
    /// Each battle lasts so many seconds by the game's clock, and then by the real one.
    static void play(Splits& splits, Date start, std::initializer_list<std::pair<int, int>> battles) {
        Attempt attempt(splits);
        attempt.set_start(start);
        enter_attempt(splits, attempt.so_far(), true);
        for (const auto& [game, real] : battles) {
            attempt.set_battle_time(game * ticks_per_second);
            attempt.set_real_time(attempt.real_time() + real * 1s);
            attempt.win_battle();
            merge(splits, attempt.times());
            enter_attempt(splits, attempt.so_far(), false);
        }
    }

    Splits taken_from(const std::string& text) {
        return imported(parse_lss(text, "run.lss", problems).value(), three_levels(), "run.lss", problems);
    }

    static std::string file_with(const std::string& attempts, const std::string& last_segment = "") {
        return "<Run>" + attempts + "<Segments><Segment/><Segment/><Segment>" + last_segment +
               "</Segment></Segments></Run>";
    }

    Splits ours = blank_splits(three_levels(), {});
    Splits theirs = ours;
    Diagnostics problems;
};

TEST_F(AttemptHistory, KeepsResetsAndBothClocks) {
    play(ours, christmas, {{10, 30}, {10, 11}, {10, 12}});
    play(ours, christmas + 1h, {{12, 13}});
    play(ours, christmas + 2h, {});
    ASSERT_EQ(ours.history.size(), 3U);
    EXPECT_EQ(ours.tries, 3);
    EXPECT_EQ(ours.history[0].finish, (Times{30s, 53s}));
    EXPECT_EQ(ours.history[0].ended, christmas + 53s);
    EXPECT_EQ(ours.history[1], (PastAttempt{2, christmas + 1h, christmas + 1h + 13s, {}, {{12s, 13s}}}));
    EXPECT_EQ(ours.real_personal_best(), 53s);
    EXPECT_EQ(ours.segments[0].best, 10s);
    EXPECT_EQ(ours.segments[0].real_best, 13s) << "each clock has a best of its own";

    play(ours, christmas + 3h, {{9, 40}, {10, 40}, {10, 40}});
    EXPECT_EQ(ours.real_personal_best(), 120s) << "it is that of the best run by game time";
}

TEST_F(AttemptHistory, ComesBackFromAnExportAndFromTheSavedFile) {
    play(ours, christmas, {{10, 30}, {10, 11}, {10, 12}});
    play(ours, christmas + 1h, {});
    play(ours, christmas + 1h, {});
    const Splits again = taken_from(lss_text(exported(three_levels(), ours)));
    EXPECT_EQ(again, ours);
    EXPECT_EQ(merge(ours, again).attempts, 0);
    EXPECT_EQ(merge(theirs, again).attempts, 3) << "though two look just alike";
    EXPECT_EQ(problems.text(), "");

    const test::ScratchFolder folder;
    const auto file = folder.path() / SplitBook::file_name;
    career::Store<SplitBook>(file).update([&](SplitBook& book) { book.all = {ours}; });
    EXPECT_EQ(career::Store<SplitBook>(file).value().all, std::vector{ours});
}

TEST_F(AttemptHistory, AnImportFallsInByDateAndCanBeUndone) {
    play(ours, christmas, {{10, 30}});
    play(theirs, christmas + 1h, {{5, 6}, {5, 6}, {5, 6}});
    play(ours, christmas + 2h, {});
    SplitBook book{{ours}};
    Splits& both = book.all.front();
    merge(both, theirs);
    ASSERT_EQ(both.history.size(), 3U);
    EXPECT_EQ(both.history[1].finish.game, 15s);
    EXPECT_EQ(both.history[2].number, 3);

    undo(book, edit_between("an import", ours, both));
    EXPECT_EQ(both.segments, ours.segments);
    EXPECT_EQ(both.history.size(), 2U);
    EXPECT_TRUE(missing_from(both.history, ours.history).empty());
}

TEST_F(AttemptHistory, TheOldestGoAtTheLimits) {
    for (std::size_t count = 0; count <= most_attempts; ++count) {
        play(ours, christmas + count * 1min, {});
    }
    EXPECT_EQ(ours.history.size(), most_attempts);
    EXPECT_EQ(ours.history.front().number, 2);

    theirs.history.assign(most_history_entries / 100, {.segments = std::vector<Times>(99)});
    SplitBook book{{ours, theirs}};
    trim_histories(book);
    EXPECT_EQ(book.all[0], ours);
    EXPECT_EQ(book.all[1].history.size(), (most_history_entries - most_attempts) / 100);

    std::string attempts;
    for (std::size_t id = most_attempts + 7; id > 0; --id) {
        attempts += fmt::format("<Attempt id='{}'/>", id);
    }
    EXPECT_EQ(taken_from(file_with("<AttemptHistory>" + attempts + "</AttemptHistory>")).history[0].number,
              8);
    EXPECT_TRUE(test::mentions(problems.text(), "only the latest 500 of the 507 attempts"));
}

TEST_F(AttemptHistory, IsReadFromOldFilesAndPastMistakes) {
    const Splits old = taken_from(file_with(
        "<RunHistory><Time id='4'>00:01:00</Time><Time id='0'/></RunHistory>",
        "<SegmentHistory><Time id='-1'>00:00:01</Time><Time id='4'>00:00:09</Time></SegmentHistory>"));
    EXPECT_EQ(old.history, (History{{4, {}, {}, {.real = 60s}, {{}, {}, {.real = 9s}}}}));
    EXPECT_EQ(problems.text(), "");

    const Splits odd = taken_from(file_with(R"(<AttemptHistory>
        <Attempt id="1" started="12/25/2026 09:00:00" ended="01/01/0001 06:00:00"/>
        <Attempt id="2" started="02/30/2026 09:00:00"><GameTime>00:00:05</GameTime></Attempt></AttemptHistory>)"));
    EXPECT_EQ(odd.history, (History{{1, christmas}, {2, {}, {}, {5s}}}));
    EXPECT_TRUE(test::mentions(problems.text(), "run.lss:3:10: warning: '02/30/2026 09:00:00' is not a date"))
        << problems.text();
}

TEST_F(AttemptHistory, SplitsWithNoRealClockGoOutAsTheyDidAndBringNoFalseRealTimesBack) {
    ours.segments[0].best = 5s;
    const LssRun run = exported(three_levels(), ours);
    EXPECT_EQ(run.segments[0].real_best, 5s);
    EXPECT_EQ(taken_from(lss_text(run)), ours);

    play(ours, christmas, {});
    EXPECT_FALSE(exported(three_levels(), ours).segments[0].real_best);
}

} // namespace
} // namespace ib::speedrun
