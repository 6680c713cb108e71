#include "base/core/base64.hpp"

namespace ib {

std::string to_base64(std::string_view bytes, std::string_view digits) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits = bits << 8U | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63U] : '=';
        }
    }
    return text;
}

std::optional<std::string> from_base64(std::string_view text, std::string_view digits) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
        if (const std::size_t digit = digits.find(letter); digit != std::string_view::npos) {
            bits = bits << 6U | static_cast<unsigned>(digit);
            count += 6;
        } else if (std::string_view(" \t\r\n").find(letter) == std::string_view::npos) {
            return std::nullopt;
        }
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

} // namespace ib
