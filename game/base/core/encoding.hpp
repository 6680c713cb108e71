#pragma once

#include <string>
#include <string_view>

namespace ib {

inline constexpr std::string_view byte_order_mark = "\ufeff";

enum class Encoding : unsigned char { utf8, utf16_little, utf16_big };

Encoding encoding_of(std::string_view bytes);

/// The very same characters, marks and line ends included, as far as the first that is damaged.
std::string recoded(std::string_view bytes, Encoding from, Encoding to);

struct DecodedText {
    /// Valid UTF-8 whose lines end in '\n'. It stops where a problem was found.
    std::string text;
    /// Empty if the whole was read.
    std::string problem;
};

/// Takes UTF-8 or UTF-16, with or without a byte order mark, and any system's line ends.
DecodedText decode_text(std::string_view bytes);

/// With U+FFFD for each byte that is not UTF-8. File names, for one, can hold any bytes.
std::string as_utf8(std::string_view bytes);

/// 0 if `text` is empty, and U+FFFD if it does not begin with UTF-8.
char32_t first_code_point(std::string_view text);

} // namespace ib
