#pragma once

#include "content/formats/versions.hpp"
#include "content/library/campaign.hpp"
#include "records/career/records.hpp"
#include "records/speedrun/time.hpp"

#include <cstdint>
#include <span>

namespace ib::speedrun {

/// Every run meets the same battles.
inline constexpr std::uint64_t run_seed = 1;

enum class Extent : std::uint8_t { campaign, world, level };
constexpr auto names_of(Extent /*tag*/) {
    return name_list("campaign", "world", "level");
}

/// One level of a run.
struct Leg {
    std::size_t index = 0; ///< in the campaign
    std::string id;
    std::string name;        ///< in English, as the level gives it
    std::string record = id; ///< what its times are kept under
};

/// What a run covers. With a `career::Category`, it is what a time is compared within.
struct Course {
    Extent extent = Extent::campaign;
    std::string title; ///< in English
    std::vector<Leg> legs;
};

/// The whole campaign, then each world, then each level. `level_names` are in the campaign's order.
std::vector<Course> courses_of(const Campaign& campaign, std::span<const std::string> level_names);

struct Segment {
    std::string level;         ///< one version of it: see `record_name`
    std::optional<Time> split; ///< the personal best's time at the end of it, from the start of the run
    std::optional<Time> best;  ///< the least that it has taken in any run
    // By the real clock. The split is of that same run, but the best may be of another.
    std::optional<Time> real_split;
    std::optional<Time> real_best;
    UnknownKeys unknown;

    friend bool operator==(const Segment&, const Segment&) = default;
};

/// One span by both clocks. An import may lack either.
struct Times {
    std::optional<Time> game;
    std::optional<Time> real;
    UnknownKeys unknown;

    bool empty() const { return !game && !real; }

    friend bool operator==(const Times&, const Times&) = default;
};

/// One try at a course, as the history keeps it.
struct PastAttempt {
    int number = 0; ///< from 1
    std::optional<Date> started;
    std::optional<Date> ended;
    Times finish;                ///< empty if it was reset
    std::vector<Times> segments; ///< each one's own, as far as it got
    UnknownKeys unknown;

    friend bool operator==(const PastAttempt&, const PastAttempt&) = default;
};

/// A runner's record on one course in one category.
struct Splits {
    career::Category category;
    int tries = 0;
    std::vector<Segment> segments;
    std::vector<PastAttempt> history; ///< oldest first
    UnknownKeys unknown;

    std::optional<Time> personal_best() const;
    std::optional<Time> real_personal_best() const;
    bool has_times() const;
    /// Nothing until every segment has a time.
    std::optional<Time> sum_of_best() const;

    friend bool operator==(const Splits&, const Splits&) = default;
};

/// With no times yet.
Splits blank_splits(const Course& course, const career::Category& category);

/// They are of one course and one category.
bool comparable(const Splits& one, const Splits& other);

struct Gains {
    bool personal_best = false;
    int best_segments = 0;
    int attempts = 0;
};

/// Takes whatever is better in `other`, which is of the same course. A personal best is one run, so its
/// splits are taken all together or not at all. The history gains the attempts that it lacks.
Gains merge(Splits& splits, const Splits& other);

/// All of a runner's splits, for a `career::Store`. A course is known by its levels, so if a world gains
/// one, or one of them changes, the old times are kept but no longer compared with. A mistyped level
/// costs nothing while the other segments show which was meant.
struct SplitBook {
    static constexpr TomlFormat format = formats::splits;
    static constexpr std::string_view file_name = "splits.toml";

    /// Blank if it has never been run.
    Splits find(const Course& course, const career::Category& category) const;
    /// The last that were run on another version of its levels, or that lack a few of its segments.
    std::optional<Splits> earlier(const Course& course, const career::Category& category) const;
    /// To show or export: the earlier ones, until this version has a time.
    Splits latest(const Course& course, const career::Category& category) const;
    /// Adds blank splits if need be.
    Splits& entry(const Course& course, const career::Category& category);

    std::vector<Splits> all;
};

/// Takes back whatever damage has cost `book`.
void fill_gaps(SplitBook& book, const SplitBook& spare);

void describe(Fields& fields, Segment& segment);
void describe(Fields& fields, Times& times);
void describe(Fields& fields, PastAttempt& attempt);
void describe(Fields& fields, Splits& splits);
void describe(Fields& fields, SplitBook& book);

} // namespace ib::speedrun
