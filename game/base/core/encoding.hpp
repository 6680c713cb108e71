#pragma once

#include <string>
#include <string_view>

namespace ib {

enum class Encoding : unsigned char { utf8, utf16_little, utf16_big };

Encoding encoding_of(std::string_view bytes);

/// The very same characters, marks and line ends included. It stops at any that is damaged.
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

} // namespace ib
