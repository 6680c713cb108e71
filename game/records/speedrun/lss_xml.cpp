#include "records/speedrun/lss_xml.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"
#include "records/speedrun/history.hpp"
#include "records/speedrun/lss.hpp"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>
#include <map>
#include <sstream>

namespace ib::speedrun {
namespace {

using Node = pugi::xml_node;

constexpr const char* personal_best_name = "Personal Best";
/// Each tag, attribute and line takes many times its own size in memory.
constexpr std::ptrdiff_t most_marks = 2'000'000;
constexpr std::size_t most_segments = 10'000;

void add_text(Node parent, const char* name, const std::string& text) {
    parent.append_child(name).text().set(without_controls(text).c_str());
}

void add_times(Node holder, const Times& times) {
    if (times.real) {
        add_text(holder, "RealTime", exact_text(*times.real));
    }
    if (times.game) {
        add_text(holder, "GameTime", exact_text(*times.game));
    }
}

/// LiveSplit calls a date synced if it was checked against a time server, which the game never asks.
void add_date(Node attempt, const char* name, const char* synced, std::optional<Date> date) {
    if (date) {
        attempt.append_attribute(name).set_value(date_text(*date, DateStyle::livesplit).c_str());
        attempt.append_attribute(synced).set_value("False");
    }
}

void add_attempt(Node node, const PastAttempt& attempt) {
    node.append_attribute("id").set_value(attempt.number);
    add_date(node, "started", "isStartedSynced", attempt.started);
    add_date(node, "ended", "isEndedSynced", attempt.ended);
    add_times(node, attempt.finish);
}

void add_metadata(Node metadata) {
    metadata.append_child("Run").append_attribute("id").set_value("");
    metadata.append_child("Platform").append_attribute("usesEmulator").set_value("False");
    metadata.append_child("Region");
    metadata.append_child("Variables");
}

void add_segment(Node node, const LssRun& run, std::size_t index) {
    const LssSegment& segment = run.segments[index];
    add_text(node, "Name", segment.name);
    node.append_child("Icon");
    Node split = node.append_child("SplitTimes").append_child("SplitTime");
    split.append_attribute("name").set_value(personal_best_name);
    add_times(split, {segment.split, segment.real_split});
    add_times(node.append_child("BestSegmentTime"), {segment.best, segment.real_best});
    Node history = node.append_child("SegmentHistory");
    for (const PastAttempt& attempt : run.history) {
        if (index < attempt.segments.size()) {
            Node time = history.append_child("Time");
            time.append_attribute("id").set_value(attempt.number);
            add_times(time, attempt.segments[index]);
        }
    }
}

std::string text_in(Node node) {
    return std::string(trimmed(node.text().get()));
}

bool has_game_time(Node holder) {
    return !text_in(holder.child("GameTime")).empty();
}

/// Before version 1.4.1 a real time is bare text.
Node clock_in(Node holder, bool game_time) {
    const Node inner = holder.child(game_time ? "GameTime" : "RealTime");
    return inner.empty() && !game_time ? holder : inner;
}

std::optional<Time> time_in(Node holder, bool game_time, Source& source) {
    const Node node = clock_in(holder, game_time);
    const std::string text = text_in(node);
    const std::optional<Time> time = parse_time(text);
    if (!time && !text.empty()) {
        source.error(place_at(source, node.offset_debug()),
                     in_quotes(text) + " is not a time; write one like 00:01:23.45");
    }
    return time;
}

/// Reads what is not worth refusing a file for. It warns only of the first mistake, as there may be
/// thousands.
class LenientReader {
public:
    explicit LenientReader(Source& source) : source_(&source) {}

    std::optional<Time> time(Node holder, bool game_time) {
        const Node node = clock_in(holder, game_time);
        const std::string text = text_in(node);
        const std::optional<Time> read = parse_time(text);
        if (!read) {
            warn_of(node, text, "a time like 00:01:23.45");
        }
        return read >= Time{} ? read : std::nullopt;
    }

    Times times(Node holder) { return {time(holder, true), time(holder, false)}; }

    std::optional<Date> date(Node attempt, const char* name) {
        const std::string_view text = trimmed(attempt.attribute(name).value());
        const std::optional<Date> read = parse_date(text, DateStyle::livesplit);
        if (!read) {
            warn_of(attempt, text, "a date like 12/25/2026 09:30:00");
        }
        return read;
    }

private:
    void warn_of(Node node, std::string_view text, std::string_view wanted) {
        if (!text.empty() && !std::exchange(warned_, true)) {
            source_->warning(place_at(*source_, node.offset_debug()),
                             fmt::format("{} is not {}; it is left out, as is any other that cannot be read",
                                         in_quotes(text), wanted));
        }
    }

    Source* source_;
    bool warned_ = false;
};

/// Where a file tells of one attempt.
struct AttemptNodes {
    Node attempt;
    std::vector<std::pair<std::size_t, Node>> segments; ///< with the index of each

    std::size_t reach() const { return segments.empty() ? 0 : segments.back().first + 1; }
};

/// By id. Those below 1 are not attempts, and before version 1.5 the list has another name.
std::map<int, AttemptNodes> attempts_in(Node root) {
    std::map<int, AttemptNodes> attempts;
    for (const char* list : {"AttemptHistory", "RunHistory"}) {
        for (const Node node : root.child(list).children()) {
            if (const int id = node.attribute("id").as_int(); id >= 1 && id <= highest_attempt_number) {
                attempts.try_emplace(id, AttemptNodes{node});
            }
        }
    }
    for (std::size_t index = 0; const Node segment : root.child("Segments").children("Segment")) {
        for (const Node node : segment.child("SegmentHistory").children("Time")) {
            if (const auto found = attempts.find(node.attribute("id").as_int()); found != attempts.end()) {
                found->second.segments.emplace_back(index, node);
            }
        }
        ++index;
    }
    return attempts;
}

History history_in(Node root, LenientReader& reader, Source& source) {
    const std::map<int, AttemptNodes> attempts = attempts_in(root);
    History history;
    std::size_t entries = 0;
    for (auto latest = attempts.rbegin(); latest != attempts.rend(); ++latest) {
        const auto& [number, nodes] = *latest;
        entries += 1 + nodes.reach();
        if (history.size() == most_attempts || entries > most_history_entries) {
            source.warning(place_at(source, nodes.attempt.offset_debug()),
                           fmt::format("only the latest {} of the {} attempts are kept", history.size(),
                                       attempts.size()));
            break;
        }
        PastAttempt attempt{number, reader.date(nodes.attempt, "started"),
                            reader.date(nodes.attempt, "ended"), reader.times(nodes.attempt),
                            std::vector<Times>(nodes.reach())};
        if (attempt.ended < attempt.started) { // some versions of LiveSplit write the year 1
            attempt.ended.reset();
        }
        for (const auto& [index, node] : nodes.segments) {
            attempt.segments[index] = reader.times(node);
        }
        history.push_back(std::move(attempt));
    }
    std::ranges::reverse(history);
    return history;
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
    LenientReader lenient(source);
    // One run's splits must all come from one clock.
    const bool by_game_time = has_game_time(split_of(root.child("Segments").last_child()));
    for (const Node segment : root.child("Segments").children("Segment")) {
        const Node best = segment.child("BestSegmentTime");
        const Node name = segment.child("Name");
        LssSegment& read =
            run.segments.emplace_back(LssSegment{.name = text_in(name),
                                                 .split = time_in(split_of(segment), by_game_time, source),
                                                 .best = time_in(best, has_game_time(best), source),
                                                 .offset = (name.empty() ? segment : name).offset_debug()});
        if (run.segments.size() > most_segments) {
            source.error(place_at(source, segment.offset_debug()),
                         fmt::format("too many segments: the limit is {}", most_segments));
        }
        if (!source.ok()) {
            return run; // the file may be one vast line, in which each error is slow to place
        }
        read.real_split = lenient.time(split_of(segment), false);
        read.real_best = lenient.time(best, false);
    }
    run.history = history_in(root, lenient, source);
    return run;
}

} // namespace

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

Place place_at(const Source& source, std::ptrdiff_t offset) {
    return source.place_of(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(source.text())));
}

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
    Node history = root.append_child("AttemptHistory");
    for (const PastAttempt& attempt : run.history) {
        add_attempt(history.append_child("Attempt"), attempt);
    }
    Node segments = root.append_child("Segments");
    for (std::size_t index = 0; index < run.segments.size(); ++index) {
        add_segment(segments.append_child("Segment"), run, index);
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

} // namespace ib::speedrun
