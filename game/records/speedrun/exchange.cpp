#include "records/speedrun/exchange.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib::speedrun {
namespace {

std::string bracketed(const career::Category& category) {
    std::string difficulty = category.difficulty;
    if (!difficulty.empty() && difficulty.front() >= 'a' && difficulty.front() <= 'z') {
        difficulty.front() = static_cast<char>(difficulty.front() - 'a' + 'A');
    }
    return fmt::format("({}{})", difficulty, category.assisted ? ", assisted" : "");
}

bool same_name(std::string_view one, std::string_view other) {
    return lower_case(trimmed(one)) == lower_case(trimmed(other));
}

/// A split may have been skipped, but each must come after the last.
bool splits_rise(const LssRun& run) {
    Time last{};
    for (const LssSegment& segment : run.segments) {
        if (segment.split && *segment.split <= last) {
            return false;
        }
        last = segment.split.value_or(last);
    }
    return true;
}

} // namespace

std::string category_name(const Course& course, const career::Category& category) {
    return fmt::format("{} {}", course.title, bracketed(category));
}

std::optional<career::Category> category_in(std::string_view name,
                                            std::span<const std::string> difficulties) {
    for (const std::string& difficulty : difficulties) {
        for (const bool assisted : {false, true}) {
            if (lower_case(name).ends_with(lower_case(bracketed({difficulty, assisted})))) {
                return career::Category{difficulty, assisted};
            }
        }
    }
    return std::nullopt;
}

LssRun exported(const Course& course, const Splits& splits) {
    LssRun run{std::string(lss_game_name), category_name(course, splits.category), splits.tries};
    for (std::size_t index = 0; index < course.legs.size(); ++index) {
        const Segment& segment = splits.segments[index];
        run.segments.push_back({course.legs[index].name, segment.split, segment.best});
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
    return std::ranges::equal(run.segments, course.legs, same_name, &LssSegment::name, &Leg::name);
}

std::string misfit(const LssRun& run, const Course& course) {
    const auto [segment, leg] =
        std::ranges::mismatch(run.segments, course.legs, same_name, &LssSegment::name, &Leg::name);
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

Splits imported(const LssRun& run, const Course& course, const std::string& file_name,
                Diagnostics& diagnostics) {
    Splits splits = blank_splits(course, {});
    splits.tries = run.tries;
    const bool sound = splits_rise(run);
    if (!sound) {
        diagnostics.warning(file_name, "the personal best is left out, since its splits do not rise");
    }
    std::optional<Time> start = Time{};
    for (std::size_t index = 0; index < splits.segments.size(); ++index) {
        const LssSegment& given = run.segments[index];
        Segment& segment = splits.segments[index];
        segment.split = sound ? given.split : std::nullopt;
        segment.best = given.best;
        if (given.best && *given.best < time_of(1)) {
            diagnostics.warning(file_name, fmt::format("the best time for {} is left out: it is under a tick",
                                                       in_quotes(given.name)));
            segment.best.reset();
        }
        if (start && segment.split && beats(*segment.split - *start, segment.best)) {
            segment.best = *segment.split - *start;
        }
        start = segment.split;
    }
    return splits;
}

} // namespace ib::speedrun
