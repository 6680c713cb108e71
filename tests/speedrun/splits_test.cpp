#include "courses.hpp"
#include "records/career/store.hpp"
#include "records/speedrun/edits.hpp"
#include "support/folders.hpp"
#include "support/texts.hpp"

#include <gtest/gtest.h>

namespace ib::speedrun {

using namespace std::chrono_literals;

TEST(RunTime, IsShownToTheMillisecond) {
    EXPECT_EQ(time_text(time_of(1)), "0:00.017");
    EXPECT_EQ(time_text(time_of(3599)), "0:59.983");
    EXPECT_EQ(time_text(59'999'600us), "1:00.000");
    EXPECT_EQ(time_text(1h + 2min + 3050ms), "1:02:03.050");
    EXPECT_EQ(time_text(4'260ms, 1), "0:04.3");
    EXPECT_EQ(time_text(59min + 59'500ms, 0), "1:00:00");
}

TEST(RunTime, SurvivesBeingWrittenDown) {
    for (Ticks ticks = 0; ticks < 20'000'000; ticks += 9973) {
        ASSERT_EQ(nearest_ticks(parse_time(exact_text(time_of(ticks))).value_or(-1s)), ticks);
    }
    EXPECT_EQ(parse_time("-1.02:03:04.000000005"), -(26h + 3min + 4s + 5ns));
    EXPECT_EQ(exact_text(-(26h + 3min + 4s + 5ns)), "-1.02:03:04.000000005");
    EXPECT_EQ(parse_time("00:01:37"), 97s);
    for (const char* bad : {"", "12", "0:61:00", "0:0:-1", "0:0:1.x", "99999999999.0:0:0", "::"}) {
        EXPECT_FALSE(parse_time(bad)) << bad;
    }
}

TEST(Courses, AreTheCampaignEachWorldAndEachLevel) {
    std::vector<std::size_t> lengths;
    for (const Course& course : small_courses()) {
        lengths.push_back(course.legs.size());
    }
    EXPECT_EQ(lengths, (std::vector<std::size_t>{3, 2, 1, 1, 1, 1}));
    EXPECT_EQ(small_courses()[2].legs.front().id, "c.toml");
}

TEST(Attempts, CountFailedBattlesInTheirSegment) {
    Attempt attempt = attempt_of({60});
    attempt.set_battle_time(30);
    attempt.fail_battle();
    attempt.set_battle_time(90);
    attempt.win_battle();
    EXPECT_EQ(attempt.split(1), 3s);
    EXPECT_EQ(attempt.segment_time(1), 2s);
    EXPECT_EQ(attempt.failed_battles(), 1);
    EXPECT_FALSE(attempt.finished());
}

TEST(Attempts, GiveBestSegmentsEvenIfSlowerOrUnfinished) {
    const Splits first = attempt_of({120, 120, 120}).record();
    const Attempt slower = attempt_of({180, 60, 180}, first);
    EXPECT_EQ(slower.gap(0), 1s);
    EXPECT_TRUE(slower.is_best_segment(1));
    EXPECT_FALSE(slower.is_personal_best());

    const Splits record = attempt_of({60}, slower.record()).record();
    EXPECT_EQ(record.personal_best(), 6s);
    EXPECT_EQ(record.segments[0].split, 2s);
    EXPECT_EQ(record.sum_of_best(), 4s);
}

TEST(Attempts, MustBeATickFasterToBeABest) {
    const Splits first = attempt_of({100, 100, 101}).record();
    EXPECT_FALSE(attempt_of({101, 100, 100}, first).is_personal_best());
    EXPECT_EQ(attempt_of({101, 100, 99}, first).record().segments[0].split, time_of(101));
}

TEST(SplitBooks, KeepCategoriesApartAndLoseNothingToASecondCopyOfTheGame) {
    const test::ScratchFolder folder;
    const auto path = folder.path() / SplitBook::file_name;
    career::Store<SplitBook> one(path);
    career::Store<SplitBook> other(path);
    const auto enter = [](auto& store, const career::Category& category, const Attempt& attempt) {
        store.update([&](SplitBook& book) { merge(book.entry(three_levels(), category), attempt.times()); });
    };
    enter(one, {"hard"}, attempt_of({61, 61, 61}));
    enter(other, {"hard"}, attempt_of({62, 62, 62}));
    enter(other, {"hard", true}, attempt_of({1, 1, 1}));

    const SplitBook book = career::Store<SplitBook>(path).value();
    EXPECT_EQ(book.find(three_levels(), {"hard"}).personal_best(), time_of(183));
    EXPECT_EQ(book.find(three_levels(), {"hard", true}).personal_best(), time_of(3));
    EXPECT_FALSE(book.find(three_levels(), {"normal"}).personal_best());
    EXPECT_FALSE(book.find(small_courses()[1], {"hard"}).sum_of_best());
}

TEST(RunTime, NoTimeOrSumIsLongerThanAYear) {
    EXPECT_EQ(parse_time("365.00:00:00"), longest_run);
    EXPECT_EQ(parse_time("365.95:01:00"), std::nullopt);
    const Splits splits{.segments = std::vector<Segment>(400, {.best = longest_run})};
    EXPECT_EQ(splits.sum_of_best(), longest_run);
}

TEST(SavedSplits, KeepUnknownKeysAndLoseOnlyABadTime) {
    const test::ScratchFolder folder;
    const auto path =
        folder.write("splits.toml", "[[run]]\nnote = 1\n[[run.segment]]\nlevel = 'a'\nsplit = 'soon'\n"
                                    "best = '00:00:02'\ndeaths = 4\n"
                                    "[[r?n]\n[[run.segment]]\nlevel = 'b'\n");
    career::Store<SplitBook> book(path);
    ASSERT_EQ(book.value().all.size(), 1U);
    EXPECT_EQ(book.value().all[0].sum_of_best(), time_of(120));
    EXPECT_TRUE(
        test::mentions(book.take_notices().at(0).detail, "splits.toml:5:9: error: 'split' must be a time"));
    EXPECT_TRUE(test::mentions(test::contents_of(path), "attempt = []\nnote = 1\n"));
    EXPECT_TRUE(test::mentions(test::contents_of(path),
                               "0000000\"\nreal_split = \"\"\nreal_best = \"\"\ndeaths = 4\n"));
}

/// A saved run of four levels, edited by hand, with no spare copy.
struct EditedSplits : testing::Test {
    EditedSplits() {
        for (const std::string id : {"one.toml", "two.toml", "three.toml", "four.toml"}) {
            course.legs.push_back(
                {course.legs.size(), id, id, id + "@abc" + std::to_string(course.legs.size())});
        }
        whole = attempt_of({60, 120, 180, 240}, blank_splits(course, {})).record();
    }

    SplitBook edited(std::string_view part, std::string_view replacement) {
        SplitBook book{{whole}};
        DataWriter writer;
        describe(writer, book);
        std::string text = writer.toml();
        career::Store<SplitBook> store(
            folder.write("splits.toml", text.replace(text.find(part), part.size(), replacement)));
        notices = store.take_notices();
        std::filesystem::remove(folder.path() / "splits.toml.bak");
        return store.value();
    }

    test::ScratchFolder folder;
    Course course;
    Splits whole;
    std::vector<career::Notice> notices;
};

TEST_F(EditedSplits, LoseNothingToLetterCaseOrAMistypedLevel) {
    for (const auto& [part, typed] : {std::pair{"normal", "Normal "},
                                      {"two.toml@abc", "TWO.toml@ABC"},
                                      {"two.toml", "tow.toml"},
                                      {"level = \"two", "level = two"}}) {
        SplitBook book = edited(part, typed);
        EXPECT_EQ(book.find(course, {}), whole) << typed;
        EXPECT_FALSE(book.earlier(course, {})) << typed;
        EXPECT_EQ(book.entry(course, {}), whole) << typed;
        EXPECT_EQ(book.all.size(), 1U) << typed;
    }
}

TEST_F(EditedSplits, LoseNothingToAMissingBracket) {
    for (const auto& [part, typed] : {std::pair{"[[run.segment]]", "[[run.segment]"},
                                      {"[[run.segment]]", "run.segment]]"},
                                      {"[[run]]", "[[run"}}) {
        EXPECT_EQ(edited(part, typed).all, std::vector{whole}) << typed;
        ASSERT_EQ(notices.size(), 1U) << typed;
        EXPECT_TRUE(test::mentions(notices[0].detail, "brackets do not match"));
    }
}

TEST_F(EditedSplits, ShowTheRestWhenASegmentIsLost) {
    for (const char* heading : {"[[run.seg?ent]]", "[[run.segmnt]]"}) {
        const Splits shown =
            edited("[[run.segment]]\nlevel = \"two", heading + std::string("\nlevel = \"two"))
                .latest(course, {});
        Splits rest = whole;
        rest.segments[1] = {};
        EXPECT_EQ(shown.segments, rest.segments) << heading;
    }
}

TEST_F(EditedSplits, AreNotComparedWithWhenALevelIsAnother) {
    const SplitBook book = edited("two.toml@abc", "old.toml@def");
    EXPECT_FALSE(book.find(course, {}).has_times());
    EXPECT_EQ(book.latest(course, {}).personal_best(), whole.personal_best());
}

TEST(SplitBooks, DoNotTakeOneCourseForAnother) {
    const std::vector<Course> courses = small_courses();
    const SplitBook book{{attempt_of({60, 60}, blank_splits(courses[1], {})).record()}};
    for (const Course& course : courses) {
        EXPECT_EQ(book.latest(course, {}).has_times(), &course == &courses[1]) << course.title;
    }
}

TEST(SavedSplits, UndoingAnImportKeepsWhatWasRunSince) {
    Edit edit{.before = attempt_of({120, 120, 120}).record()};
    edit.after = attempt_of({1, 150, 150}, edit.before).record();
    edit.after.tries = 50;
    SplitBook book{{attempt_of({150, 60}, edit.after).record()}};
    ++book.all[0].tries;
    undo(book, edit);
    EXPECT_EQ(book.all[0].personal_best(), time_of(360));
    EXPECT_EQ(book.all[0].sum_of_best(), time_of(300));
    EXPECT_EQ(book.all[0].tries, 1);
}

} // namespace ib::speedrun
