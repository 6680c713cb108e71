#include "courses.hpp"
#include "records/speedrun/lss.hpp"

#include <gtest/gtest.h>

namespace ib::speedrun {

using namespace std::chrono_literals;

struct Lss : testing::Test {
    LssRun read(const std::string& text) { return parse_lss(text, "run.lss", problems).value_or(LssRun{}); }
    LssRun read_segment(const std::string& inside) {
        return read("<Run><Segments><Segment>" + inside + "</Segment></Segments></Run>");
    }
    bool complained(std::string_view words) const { return problems.text().find(words) != std::string::npos; }

    Diagnostics problems;
};

TEST_F(Lss, AnExportComesBackTheSame) {
    for (Splits splits : {attempt_of({61, 3602, 100}).record(), blank_splits(three_levels(), {})}) {
        splits.tries = 7;
        const std::string text = lss_text(exported(three_levels(), splits));
        EXPECT_NE(text.find("<Name>Salt &amp; &lt;Pepper&gt;</Name>"), std::string::npos);
        const LssRun run = read(text);
        ASSERT_TRUE(fits(run, three_levels()));
        EXPECT_EQ(imported(run, three_levels(), "run.lss", problems), splits);
    }
    EXPECT_EQ(problems.text(), "");
}

TEST_F(Lss, NamesItsCategory) {
    const std::vector<std::string> known{"normal", "hard"};
    EXPECT_EQ(category_name(three_levels(), {"hard", true}), "Whole campaign (Hard, assisted)");
    EXPECT_EQ(category_in("Whole campaign (Hard, assisted)", known), (career::Category{"hard", true}));
    EXPECT_FALSE(category_in("Any% (NG+)", known));
}

TEST_F(Lss, ReadsTheOldestKindAsWindowsSavesIt) {
    const LssRun run = read("\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<Run>\r\n<Segments><Segment>\r\n"
                            "<Icon><![CDATA[AAEA]]></Icon><Name>One</Name>\r\n"
                            "<PersonalBestSplitTime>00:00:09.3873318</PersonalBestSplitTime>\r\n"
                            "<BestSegmentTime>\r\n  </BestSegmentTime></Segment></Segments></Run>");
    ASSERT_EQ(run.segments.size(), 1U);
    EXPECT_EQ(run.segments[0].split, 9'387'331'800ns);
    EXPECT_FALSE(run.segments[0].best);
}

TEST_F(Lss, PrefersGameTimeAndIgnoresOtherComparisons) {
    const LssRun run = read_segment(R"(<SplitTimes><SplitTime name="World Record">00:00:01</SplitTime>
        <SplitTime name="Personal Best"><RealTime>00:00:09</RealTime><GameTime>00:00:08</GameTime></SplitTime>
        </SplitTimes><BestSegmentTime><RealTime>00:00:07</RealTime><GameTime/></BestSegmentTime>)");
    ASSERT_EQ(run.segments.size(), 1U);
    EXPECT_EQ(run.segments[0].split, 8s);
    EXPECT_EQ(run.segments[0].best, 7s);
}

TEST_F(Lss, SaysWhatIsWrongAndWhere) {
    read_segment("\n<BestSegmentTime>soon</BestSegmentTime>");
    EXPECT_TRUE(complained("run.lss:2:2: error: 'soon' is not a time")) << problems.text();
    read("<Layout version=\"1.6.1\"/>");
    EXPECT_TRUE(complained("layout"));
    read("<Run><Segments>");
    EXPECT_TRUE(complained("not a whole LiveSplit file"));
}

TEST_F(Lss, SaysWhySegmentsDoNotFit) {
    LssRun run = exported(three_levels(), blank_splits(three_levels(), {}));
    run.segments[2].name = "Castle";
    EXPECT_FALSE(fits(run, three_levels()));
    EXPECT_EQ(misfit(run, three_levels()), "segment 3 is 'Castle', but in 'Whole campaign' it is 'Last'");
    run.game = "Plumbers";
    EXPECT_TRUE(misfit(run, three_levels()).starts_with("these segments are another game's: 'Plumbers'"));
}

TEST_F(Lss, SaysWhereAWrongSegmentIs) {
    const std::string text = "<Run><Segments>\n<Segment><Name>Salt &amp; &lt;Pepper&gt;</Name></Segment>\n"
                             "<Segment>\n<Name>Castle</Name></Segment></Segments></Run>";
    const Source file("run.lss", text, problems);
    EXPECT_EQ(misfit_place(read(text), three_levels(), file).line, 4);
    EXPECT_EQ(misfit_place(LssRun{}, three_levels(), file).line, 1);
}

TEST_F(Lss, AnImportNeverOverwritesABetterTime) {
    Splits ours = attempt_of({120, 120, 120}).record();
    LssRun run = exported(three_levels(), attempt_of({180, 180, 180}).record());
    run.segments[1].best = 1999ms;
    const Gains gains = merge(ours, imported(run, three_levels(), "run.lss", problems));
    EXPECT_FALSE(gains.personal_best);
    EXPECT_EQ(ours.personal_best(), 6s);
    EXPECT_EQ(ours.sum_of_best(), 5999ms);
}

TEST_F(Lss, LeavesOutTimesThatNoRunCouldHave) {
    LssRun run = exported(three_levels(), attempt_of({180, 180, 180}).record());
    run.segments[2].split = 1s;
    run.segments[0].best = 0s;
    const Splits splits = imported(run, three_levels(), "run.lss", problems);
    EXPECT_FALSE(splits.personal_best());
    EXPECT_FALSE(splits.segments[0].best);
    EXPECT_EQ(problems.all().size(), 2U);
}

TEST_F(Lss, SubsplitsMatchTheirLevels) {
    LssRun run = exported(three_levels(), blank_splits(three_levels(), {}));
    run.segments[0].name.insert(0, "-");
    run.segments[1].name.insert(0, "{Sand} ");
    EXPECT_TRUE(fits(run, three_levels()));
}

TEST_F(Lss, ANameWithALineBreakComesBack) {
    Course course = three_levels();
    course.legs[0].name = "Two\nlines\n";
    EXPECT_TRUE(fits(read(lss_text(exported(course, blank_splits(course, {})))), course));
}

TEST_F(Lss, AMisfitIsMeasuredAgainstTheNearestCourse) {
    const std::vector<Course> courses = small_courses();
    const LssRun run{.segments = {{"Salt & <Pepper>"}, {"沙漠之门"}, {"Extra"}}};
    EXPECT_EQ(likeliest_course(run, courses).title, "Sand");
}

} // namespace ib::speedrun
