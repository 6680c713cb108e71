#include "base/core/escapes.hpp"

#include "base/core/encoding.hpp"
#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

/// Control characters, Unicode's line ends, and the marks that reverse the rest of a line.
bool is_command(char32_t character) {
    return character < ' ' || (character >= 0x7f && character <= 0x9f) ||
           (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
}

} // namespace

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        text.remove_prefix(character.size());
        if (as_utf8(character) == character && !is_command(first_code_point(character))) {
            shown += character;
            continue;
        }
        for (const unsigned char byte : character) {
            shown += fmt::format("\\x{:02x}", byte);
        }
    }
    return shown;
}

std::string shell_word(std::string_view text) {
    if (printable(text) != text) {
        return "$'" + printable(replaced(replaced(text, "\\", "\\\\"), "'", "\\'")) + '\'';
    }
    const auto is_plain = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || (byte >= '0' && byte <= '9') ||
               std::string_view("_-./+").find(byte) != std::string_view::npos;
    };
    return !text.empty() && std::ranges::all_of(text, is_plain)
               ? std::string(text)
               : '\'' + replaced(text, "'", R"('\'')") + '\'';
}

} // namespace ib
