#include "records/speedrun/splits.hpp"

#include "base/core/contract.hpp"
#include "content/library/record_name.hpp"

#include <algorithm>
#include <limits>

namespace ib::speedrun {
namespace {

auto filed_under(const Course& course, const career::Category& category) {
    return [&](const Splits& splits) {
        return splits.category == category &&
               std::ranges::equal(splits.segments, course.legs, {}, &Segment::level, &Leg::record);
    };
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
    add(Extent::campaign, "Whole campaign", 0, campaign.levels.size());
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
    for (std::size_t index = 0; index < splits.segments.size(); ++index) {
        Segment& ours = splits.segments[index];
        const Segment& theirs = other.segments[index];
        if (gains.personal_best) {
            ours.split = theirs.split;
        }
        if (theirs.best && beats(*theirs.best, ours.best)) {
            ours.best = theirs.best;
            ++gains.best_segments;
        }
    }
    splits.tries = std::max(splits.tries, other.tries);
    return gains;
}

Splits SplitBook::find(const Course& course, const career::Category& category) const {
    const auto found = std::ranges::find_if(all, filed_under(course, category));
    return found == all.end() ? blank_splits(course, category) : *found;
}

std::optional<Splits> SplitBook::earlier(const Course& course, const career::Category& category) const {
    const auto level_in = [](const Segment& segment) { return level_of_record(segment.level); };
    const auto found = std::find_if(all.rbegin(), all.rend(), [&](const Splits& splits) {
        return splits.category == category && splits.has_times() && !filed_under(course, category)(splits) &&
               std::ranges::equal(splits.segments, course.legs, {}, level_in, &Leg::id);
    });
    return found == all.rend() ? std::nullopt : std::optional(*found);
}

Splits SplitBook::latest(const Course& course, const career::Category& category) const {
    const Splits present = find(course, category);
    return present.has_times() ? present : earlier(course, category).value_or(present);
}

Splits& SplitBook::entry(const Course& course, const career::Category& category) {
    const auto found = std::ranges::find_if(all, filed_under(course, category));
    return found == all.end() ? all.emplace_back(blank_splits(course, category)) : *found;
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
}

void describe(Fields& fields, Splits& splits) {
    fields.keep_unknown(splits.unknown);
    fields.essential({"difficulty", "assisted"});
    describe(fields, splits.category);
    fields.integer("tries", splits.tries, {0, std::numeric_limits<int>::max() / 2});
    fields.list("segment", splits.segments);
}

void describe(Fields& fields, SplitBook& book) {
    fields.list("run", book.all);
}

} // namespace ib::speedrun
