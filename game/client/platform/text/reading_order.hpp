#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Text is kept in the order that it is read. Hebrew and Arabic are read leftwards, but not the numbers and
// Latin words within them. All text here is UTF-8, in which a bad byte counts as one character.

namespace ib::platform {

/// How deep in changes of direction a character lies: Unicode's embedding level.
using Depth = std::int8_t;

constexpr bool runs_leftwards(Depth depth) {
    return depth % 2 != 0;
}

/// What a reader takes for one character, such as a letter with its accents, or a flag.
struct Grapheme {
    std::size_t start = 0; ///< in bytes
    std::u32string code_points;
    Depth depth = 0;
};

/// Each paragraph runs the way that its first letter does.
std::vector<Grapheme> graphemes_of(std::string_view text);

/// The indices of a line's parts, from left to right.
std::vector<int> left_to_right(std::span<const Depth> depths);

/// Wrapped in unseen marks if need be, so that it cannot reorder the sentence that it is put into.
std::string isolated(std::string text);

/// In any alphabet. Bytes that are not text stay as they are.
std::string in_capitals(std::string_view text);

} // namespace ib::platform
