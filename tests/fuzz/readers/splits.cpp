#include "fuzz/readers/readers.hpp"
#include "fuzz/readers/trials.hpp"
#include "records/speedrun/lss.hpp"

namespace ib::fuzz {
namespace {

using namespace speedrun;

/// Takes the run in as if the game had a course of just those levels, and gives it out again.
void import_and_export(const LssRun& run) {
    Course course{.title = "Course"};
    for (const LssSegment& segment : run.segments) {
        course.legs.push_back({course.legs.size(), segment.name, segment.name});
    }
    misfit(run, Course{});
    category_in(run.category, std::array{std::string("normal")});

    Diagnostics diagnostics;
    Splits splits = blank_splits(course, {});
    merge(splits, imported(run, course, "run.lss", diagnostics));
    for (const auto time : {splits.personal_best(), splits.sum_of_best()}) {
        insist(!time || nearest_ticks(*time) >= 0, "no time is negative");
        time_text(time);
    }
    insist(parse_lss(lss_text(exported(course, splits)), "again.lss", diagnostics).has_value(),
           "what is exported can be read");
}

bool try_splits(std::string_view bytes) {
    Diagnostics diagnostics;
    const auto run = parse_lss(bytes, "run.lss", diagnostics);
    if (run) {
        import_and_export(*run);
    }
    return verdict(run.has_value(), diagnostics);
}

std::vector<std::string> splits_seeds() {
    const LssRun run{
        std::string(lss_game_name),
        "Course (Normal)",
        3,
        {{"One", time_of(600), time_of(500)},
         {"Two"},
         {"Three", time_of(6'000'000), time_of(90), time_of(6'000'001), time_of(91)}},
        {{1, Date{}, Date{}, {time_of(9), time_of(10)}, {{time_of(3)}, {}, {time_of(4), time_of(5)}}}, {3}}};
    return {lss_text(run), "<Run><Segments><Segment><Name>Old</Name>"
                           "<PersonalBestSplitTime>00:01:02.5</PersonalBestSplitTime>"
                           "<BestSegmentTime>1.00:01:00</BestSegmentTime></Segment></Segments></Run>"};
}

} // namespace

Reader splits_reader() {
    return {"splits", try_splits, splits_seeds};
}

} // namespace ib::fuzz
