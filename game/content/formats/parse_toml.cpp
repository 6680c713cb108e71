#include "content/formats/parse_toml.hpp"

#include "base/core/files.hpp"
#include "base/core/text.hpp"
#include "content/formats/proofread.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>
#include <sstream>
#include <utility>

namespace ib {
namespace {

struct Advice {
    std::string_view sign;
    std::string_view words;
};

constexpr std::string_view about_numbers = "write a number as 5 or 0.5, with no unit and no leading zero";
constexpr std::string_view about_words =
    "this is not a number, true or false; if it is text, put it in quotes";

/// The first whose sign is in the parser's message is given.
constexpr auto advice_on_mistakes = std::to_array<Advice>({
    {"redefine existing table", "give it once, or use double brackets, as in [[enemy]], for one of several"},
    {"redefine existing", "give it once"},
    {"expected '='", "write key = value, with no space inside the key"},
    {"expected value,", "this key has no value"},
    {"pair: encountered end-of-file", "this key has no value"},
    {"escape sequence", "put text that has a backslash in single quotes"},
    {"inline table",
     "a table in { } stands on one line, with commas between its keys and none after the last"},
    {"parsing time", "write a time in seconds, as in 80"},
    {"value type", about_words},
    {"parsing boolean", about_words},
    {"expected 'nan'", about_words},
    {"expected 'inf'", about_words},
    {"floating-point: expected value-terminator", about_words},
    {"parsing floating-point", about_numbers},
    {"integer:", about_numbers},
    {"expected a comment or whitespace", "a line holds one value, and several go in a list, as in [3, 2]"},
    {"expected keys, tables", "a comment begins with #"},
});

constexpr auto signs_of_other_files = std::to_array<Advice>({
    {"```", "this is a Markdown code fence; delete the lines of ``` round the text"},
    {"{\\rtf", "this is rich text, as word processors save; save it as plain text"},
    {"<", "this is XML, not TOML; the name of a Tiled map must end in .tmx"},
    {"{", "this is JSON, not TOML; the name of a Tiled map must end in .tmj or .json"},
});

Place to_place(toml::source_position position) {
    return {std::max(1, static_cast<int>(position.line)), std::max(1, static_cast<int>(position.column))};
}

DataValue converted(const toml::node& node, Source& source);

std::vector<DataValue> entries_of(const toml::table& table, Source& source) {
    std::vector<DataValue> entries;
    entries.reserve(table.size());
    for (const auto& [key, node] : table) {
        DataValue& entry = entries.emplace_back(converted(node, source));
        entry.key = lower_case(key.str());
        entry.key_as_typed = key.str();
        entry.key_place = to_place(key.source().begin);
    }
    std::sort(entries.begin(), entries.end(),
              [](const DataValue& a, const DataValue& b) { return a.key_place < b.key_place; });

    // [[Enemy]] and [[enemy]] are one list, but any other key may stand only once.
    std::vector<DataValue> merged;
    std::map<std::string, std::size_t> index_of;
    std::set<std::size_t> joined;
    const auto holds_tables = [](const DataValue& value) {
        return value.type == DataValue::Type::list && !value.items.empty() &&
               value.items.front().type == DataValue::Type::table;
    };
    for (DataValue& entry : entries) {
        const auto [known, is_new] = index_of.emplace(entry.key, merged.size());
        if (is_new) {
            merged.push_back(std::move(entry));
        } else if (DataValue& first = merged[known->second]; holds_tables(first) && holds_tables(entry)) {
            std::move(entry.items.begin(), entry.items.end(), std::back_inserter(first.items));
            joined.insert(known->second);
        } else {
            source.error(entry.key_place,
                         in_quotes(entry.key) + " is given twice, in different letter case; keep one");
        }
    }
    for (const std::size_t index : joined) {
        std::ranges::sort(merged[index].items, {}, &DataValue::place);
    }
    return merged;
}

DataValue converted(const toml::node& node, Source& source) {
    using Type = DataValue::Type;
    DataValue value{
        .type = Type::date, .place = to_place(node.source().begin), .end = to_place(node.source().end)};
    if (const auto* table = node.as_table()) {
        value.type = Type::table;
        value.items = entries_of(*table, source);
    } else if (const auto* list = node.as_array()) {
        value.type = Type::list;
        value.items.reserve(list->size());
        for (const toml::node& item : *list) {
            value.items.push_back(converted(item, source));
        }
    } else if (const auto* text = node.as_string()) {
        value.type = Type::text;
        value.text = text->get();
    } else if (const auto* whole = node.as_integer()) {
        value.type = Type::number;
        value.number = static_cast<double>(whole->get());
        value.text = std::to_string(whole->get());
    } else if (const auto* number = node.as_floating_point()) {
        value.type = Type::number;
        value.number = number->get();
    } else if (const auto* flag = node.as_boolean()) {
        value.type = Type::flag;
        value.flag = flag->get();
    } else {
        std::ostringstream date;
        date << toml::toml_formatter(node);
        value.text = date.str();
    }
    return value;
}

/// toml++ says what it expected. This adds what a person should type instead, where that is plain.
std::string with_advice(std::string_view parser_says) {
    constexpr std::string_view opening = "Error while parsing ";
    std::string message = parser_says.starts_with(opening)
                              ? "bad TOML " + std::string(parser_says.substr(opening.size()))
                              : "bad TOML: " + std::string(parser_says);
    for (const Advice& advice : advice_on_mistakes) {
        if (parser_says.find(advice.sign) != std::string_view::npos) {
            // For a bare word, the parser names whichever type its first letter suggests, which misleads.
            return advice.words == about_words ? std::string(about_words)
                                               : message.append("; ").append(advice.words);
        }
    }
    return message;
}

/// Takes out the statement's value or, if that was not enough, all of it. The value becomes a 0 of which no
/// more is said, so its key is still checked, and is not missed. False if the rest would then be misread.
bool take_out(Statement& statement, std::string& text, Source& source) {
    const std::string_view typed =
        std::string_view(text).substr(statement.start, statement.end - statement.start);
    // Without its heading, a table's keys would fall to the one above.
    if (statement.open_bracket != 0 || trimmed(typed).empty() || trimmed(typed).starts_with('[')) {
        return false;
    }
    const std::size_t value = std::exchange(statement.value, 0);
    const bool has_value = value != 0 && value < statement.end;
    for (std::size_t at = has_value ? value : statement.start; at < statement.end; ++at) {
        text[at] = text[at] == '\n' ? '\n' : ' ';
    }
    if (has_value) {
        text[value] = '0';
        source.mute({statement.line, 1 + count_characters(typed.substr(0, value - statement.start))});
    }
    return true;
}

/// toml++ stops at the first mistake. This reports it and clears the way, or gives false if there is no going
/// on.
bool get_past(const toml::parse_error& error, Proofread& file, Source& source) {
    const Place place = to_place(error.source().begin);
    const auto after = std::ranges::upper_bound(file.statements, place.line, {}, &Statement::line);
    Statement none;
    Statement& statement = after == file.statements.begin() ? none : *std::prev(after);
    if (!std::exchange(statement.reported, true)) {
        source.error(place, statement.open_bracket == '[' && place.line > statement.line
                                ? "a list above is still open; close it with ]"
                                : with_advice(error.description()));
    }
    return take_out(statement, file.text, source);
}

/// How many mistakes the parser is restarted after. Each costs a reading of the whole file.
int most_restarts(std::size_t bytes) {
    return static_cast<int>(std::min<std::size_t>(20, 2 * megabyte / (bytes + 1)));
}

} // namespace

std::optional<DataValue> parse_toml(Source& source) {
    auto top = parse_toml_past_mistakes(source);
    return source.ok() ? std::move(top) : std::nullopt;
}

std::optional<DataValue> parse_toml_past_mistakes(Source& source) {
    if (!source.ok()) {
        return std::nullopt;
    }
    for (const Advice& other_file : signs_of_other_files) {
        if (trimmed(source.text()).starts_with(other_file.sign)) {
            source.error({}, std::string(other_file.words));
            return std::nullopt;
        }
    }
    std::optional<Proofread> file = proofread_toml(source);
    for (int restarts = most_restarts(source.text().size()); file && restarts >= 0; --restarts) {
        try {
            return converted(toml::parse(file->text), source);
        } catch (const toml::parse_error& error) {
            if (!get_past(error, *file, source)) {
                break;
            }
        }
    }
    return std::nullopt;
}

} // namespace ib
