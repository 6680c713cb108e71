#include "content/formats/toml_advice.hpp"

#include "base/core/text.hpp"

#include <array>

namespace ib {
namespace {

struct Advice {
    std::string_view sign;
    std::string_view words;
};

constexpr std::string_view about_numbers = "write a number as 5 or 0.5, with no unit and no leading zero";

/// The first whose sign is in the parser's message is given.
constexpr auto advice_on_mistakes = std::to_array<Advice>({
    {"redefine existing table", "give it once, or use double brackets, as in [[enemy]], for one of several"},
    {"redefine existing", "give it once"},
    {"expected '='", "write key = value, with no space inside the key"},
    {"expected value", "this key has no value"},
    {"pair: encountered end-of-file", "this key has no value"},
    {"escape sequence", "put text that has a backslash in single quotes"},
    {"inline table",
     "a table in { } stands on one line, with commas between its keys and none after the last"},
    {"parsing time", "write a time in seconds, as in 80"},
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

} // namespace

std::string with_advice(std::string_view parser_says) {
    constexpr std::string_view opening = "Error while parsing ";
    std::string message = parser_says.starts_with(opening)
                              ? "bad TOML " + std::string(parser_says.substr(opening.size()))
                              : "bad TOML: " + std::string(parser_says);
    for (const Advice& advice : advice_on_mistakes) {
        if (parser_says.find(advice.sign) != std::string_view::npos) {
            return message.append("; ").append(advice.words);
        }
    }
    return message;
}

std::string_view why_not_toml(std::string_view text) {
    const std::string_view opening = trimmed(text);
    for (const Advice& advice : signs_of_other_files) {
        if (opening.starts_with(advice.sign)) {
            return advice.words;
        }
    }
    return {};
}

} // namespace ib
