#include "records/speedrun/lss.hpp"

#include "base/core/source.hpp"
#include "base/core/text.hpp"
#include "records/speedrun/history.hpp"
#include "records/speedrun/lss_xml.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib::speedrun {
namespace {

std::string bracketed(const career::Category& category) {
    std::string difficulty = category.difficulty;
    if (!difficulty.empty() && difficulty.front() >= 'a' && difficulty.front() <= 'z') {
        difficulty.front() = static_cast<char>(difficulty.front() - 'a' + 'A');
    }
    std::string rest = category.assisted ? ", assisted" : "";
    if (category.loadout.hull != standard_hull) {
        rest += ", hull " + category.loadout.hull;
    }
    for (const std::string& modifier : category.loadout.modifiers) {
        rest += ", with " + modifier;
    }
    return fmt::format("({}{})", difficulty, rest);
}

bool same_name(std::string_view one, std::string_view other) {
    const auto plain = [](std::string_view name) { return without_controls(lower_case(name)); };
    return trimmed(plain(one)) == trimmed(plain(other));
}

/// LiveSplit marks a subsplit as "-Name", and the last of a group as "{Group}Name".
bool names_level(std::string_view segment, std::string_view level) {
    const std::size_t brace = segment.starts_with('{') ? segment.find('}') : std::string_view::npos;
    return same_name(segment, level) || (segment.starts_with('-') && same_name(segment.substr(1), level)) ||
           (brace != std::string_view::npos && same_name(segment.substr(brace + 1), level));
}

/// Where one clock's times are, in a file's segment and in the game's.
struct ClockFields {
    std::string_view label; ///< that follows a time's name in a warning
    std::optional<Time> LssSegment::* given_split;
    std::optional<Time> LssSegment::* given_best;
    std::optional<Time> Segment::* split;
    std::optional<Time> Segment::* best;
};

constexpr ClockFields game_clock{"", &LssSegment::split, &LssSegment::best, &Segment::split, &Segment::best};
constexpr ClockFields real_clock{" in real time", &LssSegment::real_split, &LssSegment::real_best,
                                 &Segment::real_split, &Segment::real_best};

/// A split may have been skipped, but each must come after the last.
bool splits_rise(const LssRun& run, const ClockFields& clock) {
    Time last{};
    for (const LssSegment& segment : run.segments) {
        const std::optional<Time>& split = segment.*clock.given_split;
        if (split && *split <= last) {
            return false;
        }
        last = split.value_or(last);
    }
    return true;
}

/// Splits from before the game had a real clock or a history are exported as they always were, with each time
/// as both. Those are no real times to take in.
bool repeats_game_time(const LssRun& run) {
    return run.history.empty() && same_name(run.game, lss_game_name) &&
           std::ranges::all_of(run.segments, [](const LssSegment& segment) {
               return segment.split == segment.real_split && segment.best == segment.real_best;
           });
}

void import_clock(Splits& splits, const LssRun& run, const ClockFields& clock, const std::string& file_name,
                  Diagnostics& diagnostics) {
    const bool sound = splits_rise(run, clock);
    if (!sound) {
        diagnostics.warning(
            file_name,
            fmt::format("the personal best{} is left out, since its splits do not rise", clock.label));
    }
    std::optional<Time> start = Time{};
    for (std::size_t index = 0; index < splits.segments.size(); ++index) {
        const LssSegment& given = run.segments[index];
        std::optional<Time>& split = splits.segments[index].*clock.split;
        std::optional<Time>& best = splits.segments[index].*clock.best;
        split = sound ? given.*clock.given_split : std::nullopt;
        best = given.*clock.given_best;
        if (best && *best < time_of(1)) {
            diagnostics.warning(file_name,
                                fmt::format("the best time for {}{} is left out: it is under a tick",
                                            in_quotes(given.name), clock.label));
            best.reset();
        }
        if (start && split && beats(*split - *start, best)) {
            best = *split - *start;
        }
        start = split;
    }
}

} // namespace

std::string category_name(const Course& course, const career::Category& category) {
    return fmt::format("{} {}", course.title, bracketed(category));
}

std::optional<career::Category> category_in(std::string_view name,
                                            std::span<const std::string> difficulties) {
    const std::string lower = lower_case(name);
    Loadout loadout;
    const std::string_view inside = std::string_view(lower).substr(lower.rfind('(') + 1);
    for (const std::string_view part : split(inside.substr(0, inside.find(')')), ',')) {
        constexpr std::string_view hull = " hull ";
        constexpr std::string_view with = " with ";
        if (part.starts_with(hull)) {
            loadout.hull = part.substr(hull.size());
        } else if (part.starts_with(with)) {
            loadout.set(part.substr(with.size()), true);
        }
    }
    for (const std::string& difficulty : difficulties) {
        for (const bool assisted : {false, true}) {
            if (lower.ends_with(lower_case(bracketed({difficulty, assisted, loadout})))) {
                return career::Category{difficulty, assisted, loadout};
            }
        }
    }
    return std::nullopt;
}

LssRun exported(const Course& course, const Splits& splits) {
    LssRun run{std::string(lss_game_name), category_name(course, splits.category), splits.tries};
    for (std::size_t index = 0; index < course.legs.size(); ++index) {
        const Segment& segment = splits.segments[index];
        run.segments.push_back(
            {course.legs[index].name, segment.split, segment.best, segment.real_split, segment.real_best});
    }
    add_attempts(run.history, splits.history); // which mends any numbers that an edit has repeated
    const auto has_real_time = [](const LssSegment& one) { return one.real_split || one.real_best; };
    if (run.history.empty() && std::ranges::none_of(run.segments, has_real_time)) {
        for (LssSegment& segment : run.segments) { // as `repeats_game_time` expects
            segment.real_split = segment.split;
            segment.real_best = segment.best;
        }
    }
    return run;
}

std::string file_name_for(const LssRun& run) {
    const auto is_reserved = [](unsigned char letter) {
        return letter < ' ' ||
               std::string_view(R"(/\:*?"<>|)").find(static_cast<char>(letter)) != std::string::npos;
    };
    std::string name = fmt::format("{} - {}.lss", run.game, run.category);
    std::ranges::replace_if(name, is_reserved, '_');
    return name;
}

bool fits(const LssRun& run, const Course& course) {
    return std::ranges::equal(run.segments, course.legs, names_level, &LssSegment::name, &Leg::name);
}

const Course& likeliest_course(const LssRun& run, std::span<const Course> courses) {
    const auto differences = [&](const Course& course) {
        const auto shared = std::ranges::count_if(course.legs, [&](const Leg& leg) {
            return std::ranges::any_of(
                run.segments, [&](const LssSegment& one) { return names_level(one.name, leg.name); });
        });
        return std::pair(shared == 0, std::ssize(course.legs) + std::ssize(run.segments) - 2 * shared);
    };
    const Course& closest = *std::ranges::min_element(courses, {}, differences);
    return differences(closest).first ? courses.front() : closest;
}

std::string misfit(const LssRun& run, const Course& course) {
    const auto [segment, leg] =
        std::ranges::mismatch(run.segments, course.legs, names_level, &LssSegment::name, &Leg::name);
    if (!run.game.empty() && !same_name(run.game, lss_game_name)) {
        return fmt::format("these segments are another game's: {}, category {}, with {} of them",
                           in_quotes(run.game), in_quotes(run.category), run.segments.size());
    }
    if (segment == run.segments.end() || leg == course.legs.end()) {
        return fmt::format("{} needs {} segments, and this file has {}", in_quotes(course.title),
                           course.legs.size(), run.segments.size());
    }
    return fmt::format("segment {} is {}, but in {} it is {}", segment - run.segments.begin() + 1,
                       in_quotes(segment->name), in_quotes(course.title), in_quotes(leg->name));
}

Place misfit_place(const LssRun& run, const Course& course, const Source& file) {
    const auto segment =
        std::ranges::mismatch(run.segments, course.legs, names_level, &LssSegment::name, &Leg::name).in1;
    return segment == run.segments.end() ? Place{} : place_at(file, segment->offset);
}

Splits imported(const LssRun& run, const Course& course, const std::string& file_name,
                Diagnostics& diagnostics) {
    Splits splits = blank_splits(course, {});
    splits.tries = run.tries;
    splits.history = run.history;
    import_clock(splits, run, game_clock, file_name, diagnostics);
    if (!repeats_game_time(run)) {
        import_clock(splits, run, real_clock, file_name, diagnostics);
    }
    return splits;
}

} // namespace ib::speedrun
