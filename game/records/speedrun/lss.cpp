#include "records/speedrun/lss.hpp"

#include "base/core/encoding.hpp"
#include "base/core/source.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace ib::speedrun {
namespace {

using Node = pugi::xml_node;

constexpr const char* personal_best_name = "Personal Best";
/// Each tag, attribute and line takes many times its own size in memory.
constexpr std::ptrdiff_t most_marks = 2'000'000;
constexpr std::size_t most_segments = 10'000;

/// XML has no way to spell a control character, nor the two that are no characters at all.
std::string without_controls(std::string_view bytes) {
    std::string text = as_utf8(bytes);
    for (const std::string_view barred : {"\ufffe", "\uffff"}) {
        for (auto at = text.find(barred); at != std::string::npos; at = text.find(barred, at)) {
            text.replace(at, barred.size(), "\ufffd");
        }
    }
    std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
    return text;
}

void add_text(Node parent, const char* name, const std::string& text) {
    parent.append_child(name).text().set(without_controls(text).c_str());
}

void add_time(Node holder, std::optional<Time> time) {
    if (time) {
        add_text(holder, "RealTime", exact_text(*time));
        add_text(holder, "GameTime", exact_text(*time));
    }
}

void add_metadata(Node metadata) {
    metadata.append_child("Run").append_attribute("id").set_value("");
    metadata.append_child("Platform").append_attribute("usesEmulator").set_value("False");
    metadata.append_child("Region");
    metadata.append_child("Variables");
}

void add_segment(Node node, const LssSegment& segment) {
    add_text(node, "Name", segment.name);
    node.append_child("Icon");
    Node split = node.append_child("SplitTimes").append_child("SplitTime");
    split.append_attribute("name").set_value(personal_best_name);
    add_time(split, segment.split);
    add_time(node.append_child("BestSegmentTime"), segment.best);
    node.append_child("SegmentHistory");
}

std::string text_in(Node node) {
    return std::string(trimmed(node.text().get()));
}

Place place_at(const Source& source, std::ptrdiff_t offset) {
    return source.place_of(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(source.text())));
}

bool has_game_time(Node holder) {
    return !text_in(holder.child("GameTime")).empty();
}

/// Before version 1.4.1 a real time is bare text.
std::optional<Time> time_in(Node holder, bool game_time, Source& source) {
    const Node inner = holder.child(game_time ? "GameTime" : "RealTime");
    const Node node = inner.empty() && !game_time ? holder : inner;
    const std::string text = text_in(node);
    const std::optional<Time> time = parse_time(text);
    if (!time && !text.empty()) {
        source.error(place_at(source, node.offset_debug()),
                     in_quotes(text) + " is not a time; write one like 00:01:23.45");
    }
    return time;
}

/// Before version 1.3 the personal best has an element of its own.
Node split_of(Node segment) {
    const Node named =
        segment.child("SplitTimes").find_child_by_attribute("SplitTime", "name", personal_best_name);
    return named.empty() ? segment.child("PersonalBestSplitTime") : named;
}

LssRun run_in(Node root, Source& source) {
    LssRun run{text_in(root.child("GameName")), text_in(root.child("CategoryName")),
               std::max(root.child("AttemptCount").text().as_int(), 0)};
    // One run's splits must all come from one clock.
    const bool by_game_time = has_game_time(split_of(root.child("Segments").last_child()));
    for (const Node segment : root.child("Segments").children("Segment")) {
        const Node best = segment.child("BestSegmentTime");
        const Node name = segment.child("Name");
        run.segments.push_back({text_in(name), time_in(split_of(segment), by_game_time, source),
                                time_in(best, has_game_time(best), source),
                                (name.empty() ? segment : name).offset_debug()});
        if (run.segments.size() > most_segments) {
            source.error(place_at(source, segment.offset_debug()),
                         fmt::format("too many segments: the limit is {}", most_segments));
        }
        if (!source.ok()) {
            break; // the file may be one vast line, in which each error is slow to place
        }
    }
    return run;
}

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

std::string lss_text(const LssRun& run) {
    pugi::xml_document document;
    Node root = document.append_child("Run");
    root.append_attribute("version").set_value("1.7.0");
    root.append_child("GameIcon");
    add_text(root, "GameName", run.game);
    add_text(root, "CategoryName", run.category);
    add_metadata(root.append_child("Metadata"));
    add_text(root, "Offset", "00:00:00");
    add_text(root, "AttemptCount", std::to_string(run.tries));
    root.append_child("AttemptHistory");
    Node segments = root.append_child("Segments");
    for (const LssSegment& segment : run.segments) {
        add_segment(segments.append_child("Segment"), segment);
    }
    root.append_child("AutoSplitterSettings");

    std::ostringstream text;
    text << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document.save(text, "  ", pugi::format_indent | pugi::format_no_declaration, pugi::encoding_utf8);
    return text.str();
}

std::optional<LssRun> parse_lss(std::string_view bytes, const std::string& file_name,
                                Diagnostics& diagnostics) {
    const auto is_mark = [](char byte) { return byte == '<' || byte == '=' || byte == '\n' || byte == '\r'; };
    if (std::ranges::count_if(bytes, is_mark) > most_marks) {
        diagnostics.error(file_name, "the file holds too much: the limit is two million tags, attributes and "
                                     "line ends; clear its history in LiveSplit");
        return std::nullopt;
    }
    Source source(file_name, bytes, diagnostics);
    if (!source.ok()) {
        return std::nullopt;
    }
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(source.text().data(), source.text().size(),
                                                               pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status != pugi::status_ok) {
        source.error(place_at(source, parsed.offset),
                     "this is not a whole LiveSplit file: " + lower_case(parsed.description()));
        return std::nullopt;
    }
    const Node root = document.document_element();
    const std::string_view kind = root.name();
    if (kind != "Run") {
        source.error(place_at(source, root.offset_debug()),
                     kind == "Layout"
                         ? "this is a LiveSplit layout, which holds no times; choose an .lss file"
                         : fmt::format("LiveSplit's splits begin with 'Run', not {}", in_quotes(kind)));
        return std::nullopt;
    }
    LssRun run = run_in(root, source);
    return source.ok() ? std::optional(std::move(run)) : std::nullopt;
}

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
