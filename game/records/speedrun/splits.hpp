#pragma once

#include "records/career/records.hpp"
#include "records/speedrun/course.hpp"
#include "records/speedrun/time.hpp"

namespace ib::speedrun {

struct Segment {
    std::string level;         ///< its id in the campaign
    std::optional<Time> split; ///< the personal best's time at the end of it, from the start of the run
    std::optional<Time> best;  ///< the least that it has taken in any run

    friend bool operator==(const Segment&, const Segment&) = default;
};

/// A runner's record on one course in one category.
struct Splits {
    career::Category category;
    int tries = 0;
    std::vector<Segment> segments;

    std::optional<Time> personal_best() const;
    /// Nothing until every segment has a time.
    std::optional<Time> sum_of_best() const;

    friend bool operator==(const Splits&, const Splits&) = default;
};

/// With no times yet.
Splits blank_splits(const Course& course, const career::Category& category);

struct Gains {
    bool personal_best = false;
    int best_segments = 0;
};

/// Takes whatever is better in `other`, which is of the same course. A personal best is one run, so its
/// splits are taken all together or not at all.
Gains merge(Splits& splits, const Splits& other);

/// All of a runner's splits, for a `career::Store`. A course is known by its levels, so if a world gains
/// one, the old times are kept but no longer compared with.
struct SplitBook {
    static constexpr std::string_view file_name = "splits.toml";

    /// Blank if it has never been run.
    Splits find(const Course& course, const career::Category& category) const;
    /// Adds blank splits if need be.
    Splits& entry(const Course& course, const career::Category& category);

    std::vector<Splits> all;
};

void describe(Fields& fields, Segment& segment);
void describe(Fields& fields, Splits& splits);
void describe(Fields& fields, SplitBook& book);

} // namespace ib::speedrun
