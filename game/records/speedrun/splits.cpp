#include "records/speedrun/splits.hpp"

#include "base/core/contract.hpp"
#include "base/core/text.hpp"
#include "content/library/record_name.hpp"
#include "records/speedrun/history.hpp"

#include <algorithm>

namespace ib::speedrun {
namespace {

bool is_of_level(const Segment& segment, const Leg& leg) {
    return career::same_name(level_of_record(lower_case(segment.level)), leg.id);
}

/// The version is a hash of the level, so it vouches for a segment whose path is mistyped.
bool is_of_version(const Segment& segment, const Leg& leg) {
    const auto version_in = [](std::string_view record) {
        return record.substr(level_of_record(record).size());
    };
    return segment.level.empty() ||
           career::same_name(version_in(lower_case(trimmed(segment.level))), version_in(leg.record));
}

/// It has a segment for each leg, and at least half of them name the right level.
bool follows(const Splits& splits, const Course& course) {
    if (splits.segments.size() != course.legs.size()) {
        return false;
    }
    std::size_t right = 0;
    for (std::size_t index = 0; index < course.legs.size(); ++index) {
        right += is_of_level(splits.segments[index], course.legs[index]) ? 1 : 0;
    }
    return 2 * right >= course.legs.size();
}

/// Puts a blank segment wherever one is missing. A run that lacks over a quarter is of some shorter course.
Splits with_gaps(Splits splits, const Course& course) {
    std::vector<Segment>& segments = splits.segments;
    if (4 * segments.size() >= 3 * course.legs.size()) {
        for (std::size_t index = 0; segments.size() < course.legs.size(); ++index) {
            const auto is_its_level = [&](const Leg& leg) { return is_of_level(segments[index], leg); };
            if (index == segments.size() ||
                (!is_its_level(course.legs[index]) && std::ranges::any_of(course.legs, is_its_level))) {
                segments.emplace(segments.begin() + static_cast<std::ptrdiff_t>(index));
                for (PastAttempt& attempt : splits.history) {
                    if (index < attempt.segments.size()) {
                        attempt.segments.emplace(attempt.segments.begin() +
                                                 static_cast<std::ptrdiff_t>(index));
                    }
                }
            }
        }
    }
    return splits;
}

/// The run on this version of the course. One that is spelt rightly comes before one that is not.
auto run_on(auto& all, const Course& course, const career::Category& category) {
    const auto exact = std::ranges::find_if(all, [&](const Splits& splits) {
        return splits.category == category &&
               std::ranges::equal(splits.segments, course.legs, {}, &Segment::level, &Leg::record);
    });
    return exact != all.end() ? exact : std::ranges::find_if(all, [&](const Splits& splits) {
        return splits.category == category && follows(splits, course) &&
               std::ranges::equal(splits.segments, course.legs, is_of_version);
    });
}

Splits respelt(Splits splits, const Course& course) {
    for (std::size_t index = 0; index < course.legs.size(); ++index) {
        splits.segments[index].level = course.legs[index].record;
    }
    return splits;
}

/// As text, which is empty for none.
void describe_time(Fields& fields, std::string_view key, std::optional<Time>& time) {
    std::string text = time ? exact_text(*time) : "";
    fields.text(key, text);
    time = text.starts_with('-') ? std::nullopt : parse_time(text);
    if (!time && !text.empty()) {
        fields.reject(key, R"(a time such as "00:01:23.45", or empty)");
    }
}

/// Likewise.
void describe_date(Fields& fields, std::string_view key, std::optional<Date>& date) {
    std::string text = date ? date_text(*date, DateStyle::own) : "";
    fields.text(key, text);
    date = parse_date(trimmed(text), DateStyle::own);
    if (!date && !text.empty()) {
        fields.reject(key, R"(a date such as "2026-12-25 09:30:00", or empty)");
    }
}

void describe_clocks(Fields& fields, Times& times) {
    describe_time(fields, "game_time", times.game);
    describe_time(fields, "real_time", times.real);
}

} // namespace

std::vector<Course> courses_of(const Campaign& campaign, std::span<const std::string> level_names) {
    std::vector<Course> courses;
    const auto add = [&](Extent extent, const std::string& title, std::size_t first, std::size_t count) {
        Course course{extent, title};
        for (std::size_t index = first; index < first + count; ++index) {
            course.legs.push_back(
                {index, campaign.levels[index].id, level_names[index], campaign.levels[index].record});
        }
        courses.push_back(std::move(course));
    };
    // Titles name the categories, and their files, so no campaign may share its own with one of its worlds.
    const bool is_taken = find_named(campaign.worlds, campaign.name) != nullptr;
    const std::string title = is_taken ? campaign.name + ", whole campaign" : campaign.name;
    add(Extent::campaign, campaign.name.empty() ? "Whole campaign" : title, 0, campaign.levels.size());
    for (const CampaignWorld& world : campaign.worlds) {
        add(Extent::world, world.name, world.first, world.count);
    }
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        add(Extent::level, level_names[index], index, 1);
    }
    return courses;
}

std::optional<Time> Splits::personal_best() const {
    return segments.empty() ? std::nullopt : segments.back().split;
}

std::optional<Time> Splits::real_personal_best() const {
    return segments.empty() ? std::nullopt : segments.back().real_split;
}

bool Splits::has_times() const {
    return std::ranges::any_of(segments,
                               [](const Segment& segment) { return segment.split || segment.best; });
}

std::optional<Time> Splits::sum_of_best() const {
    Time sum{};
    for (const Segment& segment : segments) {
        if (!segment.best) {
            return std::nullopt;
        }
        sum = std::min<Time>(sum + *segment.best, longest_run);
    }
    return sum;
}

Splits blank_splits(const Course& course, const career::Category& category) {
    Splits splits{category};
    for (const Leg& leg : course.legs) {
        splits.segments.push_back({leg.record});
    }
    return splits;
}

bool comparable(const Splits& one, const Splits& other) {
    return one.category == other.category &&
           std::ranges::equal(one.segments, other.segments, {}, &Segment::level, &Segment::level);
}

Gains merge(Splits& splits, const Splits& other) {
    expects(splits.segments.size() == other.segments.size(), "both splits are of one course");
    const std::optional<Time> finish = other.personal_best();
    Gains gains{.personal_best = finish && beats(*finish, splits.personal_best())};
    // LiveSplit may have timed the very run that was saved with no real time.
    const bool times_same_run = finish && !gains.personal_best && !splits.real_personal_best() &&
                                !beats(*splits.personal_best(), finish);
    for (std::size_t index = 0; index < splits.segments.size(); ++index) {
        Segment& ours = splits.segments[index];
        const Segment& theirs = other.segments[index];
        if (gains.personal_best) {
            ours.split = theirs.split;
        }
        if (gains.personal_best || times_same_run) {
            ours.real_split = theirs.real_split;
        }
        if (theirs.real_best && beats(*theirs.real_best, ours.real_best)) {
            ours.real_best = theirs.real_best;
        }
        if (theirs.best && beats(*theirs.best, ours.best)) {
            ours.best = theirs.best;
            ++gains.best_segments;
        }
    }
    splits.tries = std::max(splits.tries, other.tries);
    gains.attempts = add_attempts(splits.history, other.history);
    return gains;
}

Splits SplitBook::find(const Course& course, const career::Category& category) const {
    const auto found = run_on(all, course, category);
    return found == all.end() ? blank_splits(course, category) : respelt(*found, course);
}

std::optional<Splits> SplitBook::earlier(const Course& course, const career::Category& category) const {
    const auto present = run_on(all, course, category);
    for (auto run = all.end(); run != all.begin();) {
        --run;
        if (run != present && run->category == category && run->has_times()) {
            if (Splits splits = with_gaps(*run, course); follows(splits, course)) {
                return splits;
            }
        }
    }
    return std::nullopt;
}

Splits SplitBook::latest(const Course& course, const career::Category& category) const {
    const Splits present = find(course, category);
    return present.has_times() ? present : earlier(course, category).value_or(present);
}

Splits& SplitBook::entry(const Course& course, const career::Category& category) {
    const auto found = run_on(all, course, category);
    if (found == all.end()) {
        return all.emplace_back(blank_splits(course, category));
    }
    return *found = respelt(*found, course);
}

void fill_gaps(SplitBook& book, const SplitBook& spare) {
    for (const Splits& theirs : spare.all) {
        const auto ours =
            std::ranges::find_if(book.all, [&](const Splits& one) { return comparable(one, theirs); });
        if (ours == book.all.end()) {
            book.all.push_back(theirs);
        } else {
            merge(*ours, theirs);
        }
    }
}

void describe(Fields& fields, Segment& segment) {
    fields.keep_unknown(segment.unknown);
    fields.text("level", segment.level);
    describe_time(fields, "split", segment.split);
    describe_time(fields, "best", segment.best);
    describe_time(fields, "real_split", segment.real_split);
    describe_time(fields, "real_best", segment.real_best);
}

void describe(Fields& fields, Times& times) {
    fields.keep_unknown(times.unknown);
    describe_clocks(fields, times);
}

void describe(Fields& fields, PastAttempt& attempt) {
    fields.keep_unknown(attempt.unknown);
    fields.integer("number", attempt.number, {0, highest_attempt_number});
    describe_date(fields, "started", attempt.started);
    describe_date(fields, "ended", attempt.ended);
    describe_clocks(fields, attempt.finish);
    fields.list("segment", attempt.segments);
}

void describe(Fields& fields, Splits& splits) {
    fields.keep_unknown(splits.unknown);
    fields.essential({"difficulty", "assisted", "hull", "modifiers"});
    describe(fields, splits.category);
    fields.integer("tries", splits.tries, {0, highest_attempt_number});
    fields.list("segment", splits.segments);
    fields.list("attempt", splits.history);
}

void describe(Fields& fields, SplitBook& book) {
    fields.list("run", book.all);
}

} // namespace ib::speedrun
