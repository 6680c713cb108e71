#include "base/core/text.hpp"

#include "base/core/encoding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <numeric>
#include <utility>

namespace ib {
namespace {

bool begins_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
}

/// Letters added, dropped, changed or swapped.
std::size_t slips_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    auto above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        const auto two_above = std::exchange(above, row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string_view likeliest_meaning(std::string_view word, std::span<const std::string_view> known) {
    constexpr std::size_t longest_word = 40;
    std::string typed = lower_case(word.substr(0, longest_word));
    // "enemies" is only one slip of the mind from "enemy".
    if (typed.ends_with("ies") &&
        std::find(known.begin(), known.end(), typed.substr(0, typed.size() - 3) + 'y') != known.end()) {
        typed.replace(typed.size() - 3, 3, "y");
    }
    std::string_view best;
    std::size_t fewest = std::max<std::size_t>(1, typed.size() / 3) + 1;
    for (const std::string_view candidate : known) {
        const std::size_t slips = slips_between(typed, candidate.substr(0, longest_word));
        if (slips < fewest) {
            fewest = slips;
            best = candidate;
        }
    }
    return best;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\n", "\r", "\u00a0", "\u3000"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::string joined_by(std::string_view separator, std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::to_string(fmt::join(parts, separator));
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result += text;
}

int count_characters(std::string_view text) {
    return static_cast<int>(std::count_if(text.begin(), text.end(), begins_character));
}

std::string_view first_character(std::string_view text) {
    std::size_t size = 1;
    while (size < text.size() && !begins_character(text[size])) {
        ++size;
    }
    return text.substr(0, size);
}

std::string_view first_characters(std::string_view text, int count) {
    std::size_t size = 0;
    for (; count > 0 && size < text.size(); --count) {
        size += first_character(text.substr(size)).size();
    }
    return text.substr(0, size);
}

std::string on_one_line(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return text;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t most_bytes = 60;
    std::string shown = "'";
    for (const char byte : text) {
        if (shown.size() > most_bytes && begins_character(byte)) {
            shown += "...";
            break;
        }
        shown += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
    }
    return shown + '\'';
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    const std::string valid = as_utf8(text);
    for (std::string_view rest = valid; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
        const std::uint32_t character = first_code_point(first_character(rest));
        if (character == '"' || character == '\\') {
            literal += {'\\', rest.front()};
        } else if (character < ' ' || (character >= 0x7f && character <= 0x9f)) {
            literal += fmt::format("\\u{:04x}", character);
        } else {
            literal += first_character(rest);
        }
    }
    return literal + '"';
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    if (const std::string_view meant = likeliest_meaning(word, known); !meant.empty()) {
        return "; did you mean " + in_quotes(meant) + '?';
    }
    constexpr std::size_t most_listed = 24;
    const auto listed = known.first(std::min(known.size(), most_listed));
    return fmt::format("{}{}{}", known.empty() ? "" : "; use one of: ", fmt::join(listed, ", "),
                       known.size() > most_listed ? ", ..." : "");
}

} // namespace ib
