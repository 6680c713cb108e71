#include "base/core/encoding.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <iterator>

namespace ib {
namespace {

/// As far as `bytes` are whole characters.
DecodedText to_utf8(std::string_view bytes, Encoding encoding) {
    if (encoding == Encoding::utf8) {
        const std::size_t end = utf8::find_invalid(bytes);
        return {std::string(bytes.substr(0, end)),
                end == std::string_view::npos
                    ? ""
                    : "this is not UTF-8: the file seems to be in a legacy encoding "
                      "such as Windows-1252; save it as UTF-8"};
    }
    const std::size_t high = encoding == Encoding::utf16_big ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) << 8U |
                                       static_cast<unsigned char>(bytes[at + 1 - high]));
    }
    constexpr const char* damaged = "this UTF-16 text is damaged or cut off; save the file as UTF-8";
    DecodedText decoded{.problem = bytes.size() % 2 == 0 ? "" : damaged};
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(decoded.text));
    } catch (const utf8::exception&) {
        decoded.problem = damaged;
    }
    return decoded;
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
    std::string text = to_utf8(bytes, from).text;
    if (to == Encoding::utf8) {
        return text;
    }
    const bool big = to == Encoding::utf16_big;
    std::string result;
    for (const unsigned unit : utf8::utf8to16(text)) {
        result += {static_cast<char>(big ? unit >> 8U : unit), static_cast<char>(big ? unit : unit >> 8U)};
    }
    return result;
}

DecodedText decode_text(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        return {"", "this file is in UTF-32; save it as UTF-8"};
    }
    auto [typed, problem] = to_utf8(bytes, encoding_of(bytes));
    std::string text;
    text.reserve(typed.size());
    for (std::string_view rest = typed; !rest.empty();) {
        const char byte = rest.front();
        if (static_cast<unsigned char>(byte) < ' ' && byte != '\t' && byte != '\n' && byte != '\r') {
            problem =
                fmt::format("control character {} has no place in a text file; remove it, and save as UTF-8",
                            static_cast<int>(byte));
            break;
        }
        // Files that were joined have a mark at the start of each.
        if ((text.empty() || text.back() == '\n') && rest.starts_with(byte_order_mark)) {
            rest.remove_prefix(byte_order_mark.size());
        } else {
            text += byte == '\r' ? '\n' : byte;
            rest.remove_prefix(byte == '\r' && rest.starts_with("\r\n") ? 2 : 1);
        }
    }
    return {std::move(text), std::move(problem)};
}

// `utf8::replace_invalid` gives one mark for several bytes, which would rename levels that records know.
std::string as_utf8(std::string_view bytes) {
    std::string text;
    for (auto bad = utf8::find_invalid(bytes); bad != std::string_view::npos;
         bad = utf8::find_invalid(bytes)) {
        text.append(bytes.substr(0, bad)).append("\ufffd");
        bytes.remove_prefix(bad + 1);
    }
    return text += bytes;
}

char32_t first_code_point(std::string_view text) {
    constexpr std::size_t longest_character = 4;
    return utf8::unchecked::peek_next(as_utf8(text.substr(0, longest_character)).c_str());
}

} // namespace ib
