#include "base/core/encoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

namespace ib {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement_character = 0xfffd;

char32_t byte_at(std::string_view bytes, std::size_t index) {
    return static_cast<unsigned char>(bytes[index]);
}

bool is_surrogate(char32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

/// Leaves `bytes` alone if they do not begin with a valid character.
std::optional<char32_t> take_utf8(std::string_view& bytes) {
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    char32_t code = byte_at(bytes, 0);
    const std::size_t extra = (code >= 0xc0 ? 1 : 0) + (code >= 0xe0 ? 1 : 0) + (code >= 0xf0 ? 1 : 0);
    if ((code >= 0x80 && extra == 0) || code >= 0xf8 || extra >= bytes.size()) {
        return std::nullopt;
    }
    code &= 0x7fU >> extra;
    for (std::size_t index = 1; index <= extra; ++index) {
        if ((byte_at(bytes, index) & 0xc0U) != 0x80U) {
            return std::nullopt;
        }
        code = code << 6U | (byte_at(bytes, index) & 0x3fU);
    }
    if (code < smallest[extra] || code > 0x10ffff || is_surrogate(code)) {
        return std::nullopt;
    }
    bytes.remove_prefix(extra + 1);
    return code;
}

std::optional<char32_t> take_utf16(std::string_view& bytes, Encoding encoding) {
    const auto take_unit = [&]() -> std::optional<char32_t> {
        if (bytes.size() < 2) {
            return std::nullopt;
        }
        const std::size_t high = encoding == Encoding::utf16_big ? 0 : 1;
        const char32_t unit = byte_at(bytes, high) << 8U | byte_at(bytes, 1 - high);
        bytes.remove_prefix(2);
        return unit;
    };
    const auto first = take_unit();
    if (!first || !is_surrogate(*first)) {
        return first;
    }
    const auto second = take_unit();
    if (*first >= 0xdc00 || !second || *second < 0xdc00 || !is_surrogate(*second)) {
        return std::nullopt;
    }
    return 0x10000 + ((*first - 0xd800) << 10U) + (*second - 0xdc00);
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> lead{0, 0xc0, 0xe0, 0xf0};
    unsigned extra = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>(lead[extra] | code >> (6 * extra));
    while (extra-- > 0) {
        text += static_cast<char>(0x80U | (code >> (6 * extra) & 0x3fU));
    }
}

void append_utf16(std::string& bytes, char32_t code, Encoding encoding) {
    if (code >= 0x10000) {
        append_utf16(bytes, 0xd800 + ((code - 0x10000) >> 10U), encoding);
        code = 0xdc00 + (code & 0x3ffU);
    }
    const bool big = encoding == Encoding::utf16_big;
    bytes += static_cast<char>(big ? code >> 8U : code & 0xffU);
    bytes += static_cast<char>(big ? code & 0xffU : code >> 8U);
}

std::string why_unreadable(Encoding encoding) {
    return encoding == Encoding::utf8 ? "this is not UTF-8: the file seems to be in a legacy encoding such "
                                        "as Windows-1252; save it as UTF-8"
                                      : "this UTF-16 text is damaged or cut off; save the file as UTF-8";
}

} // namespace

/// With no mark, UTF-16 shows in the zero byte of its first character, which is ASCII in all our formats.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.size() < 2) {
        return Encoding::utf8;
    }
    if (bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0)) {
        return Encoding::utf16_little;
    }
    if (bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0)) {
        return Encoding::utf16_big;
    }
    return Encoding::utf8;
}

std::string recoded(std::string_view bytes, Encoding from, Encoding to) {
    if (from == to) {
        return std::string(bytes);
    }
    std::string result;
    while (!bytes.empty()) {
        const auto code = from == Encoding::utf8 ? take_utf8(bytes) : take_utf16(bytes, from);
        if (!code) {
            break;
        }
        to == Encoding::utf8 ? append_utf8(result, *code) : append_utf16(result, *code, to);
    }
    return result;
}

DecodedText decode_text(std::string_view bytes) {
    const Encoding encoding = encoding_of(bytes);
    DecodedText decoded;
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return {"", "this file is in UTF-32; save it as UTF-8"};
    }
    decoded.text.reserve(bytes.size());
    bool after_return = false;
    while (!bytes.empty()) {
        const auto code = encoding == Encoding::utf8 ? take_utf8(bytes) : take_utf16(bytes, encoding);
        if (!code) {
            decoded.problem = why_unreadable(encoding);
            break;
        }
        if (*code < ' ' && *code != '\t' && *code != '\n' && *code != '\r') {
            decoded.problem =
                fmt::format("control character {} has no place in a text file; remove it, and save as UTF-8",
                            static_cast<int>(*code));
            break;
        }
        // Files that were joined have a mark at the start of each.
        const bool is_mark =
            *code == byte_order_mark && (decoded.text.empty() || decoded.text.back() == '\n');
        if (!is_mark && !(after_return && *code == '\n')) {
            append_utf8(decoded.text, *code == '\r' ? U'\n' : *code);
        }
        after_return = *code == '\r';
    }
    return decoded;
}

std::string as_utf8(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const auto code = take_utf8(bytes);
        bytes.remove_prefix(code ? 0 : 1);
        append_utf8(text, code.value_or(replacement_character));
    }
    return text;
}

} // namespace ib
