#include "client/platform/graphics/colour.hpp"

#include <charconv>

namespace ib::platform {

std::optional<Colour> parse_colour(std::string_view text) {
    if ((text.size() != 7 && text.size() != 9) || text.front() != '#') {
        return std::nullopt;
    }
    std::uint32_t hex = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    if (text.size() == 7) {
        return rgb(hex);
    }
    Colour colour = rgb(hex >> 8U);
    colour.a = static_cast<std::uint8_t>(hex);
    return colour;
}

} // namespace ib::platform
