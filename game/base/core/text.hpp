#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Small tools for UTF-8 text that people typed.

namespace ib {

/// Changes A to Z only.
std::string lower_case(std::string_view text);

/// Without blanks at either end, no-break spaces included.
std::string_view trimmed(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

/// Leaves out the parts that are empty.
std::string joined_by(std::string_view separator, std::vector<std::string> parts);

/// With `to` for each `from`, which is not empty.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Nothing unless the whole text is one number that fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, problem] = std::from_chars(text.data(), text.data() + text.size(), number);
    return problem == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

int count_characters(std::string_view text);

/// The bytes of the first character.
std::string_view first_character(std::string_view text);
/// At most so many.
std::string_view first_characters(std::string_view text, int count);

/// With a space for each line end, tab or other control character.
std::string on_one_line(std::string text);

/// In quotes, and fit for a one-line message: cut short if long, with no control characters.
std::string in_quotes(std::string_view text);

/// In double quotes, with the escapes that both JSON and TOML read. Any bytes give valid UTF-8.
std::string string_literal(std::string_view text);

/// The known word that `word` is a slip of the fingers from. Empty if none is near.
std::string_view likeliest_meaning(std::string_view word, std::span<const std::string_view> known);

/// Ends a message about an unknown word: "; did you mean 'speed'?", or else what the choices are.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

} // namespace ib
