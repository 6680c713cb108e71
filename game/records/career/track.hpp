#pragma once

#include "base/core/diagnostics.hpp"
#include "content/kinds/rules.hpp"

namespace ib::career {

/// Something that stars open.
struct Prize {
    enum class Kind : std::uint8_t { hull, modifier, trail };

    Kind kind{};
    std::string name;
    int stars = 0;
    /// A trail's, as 0xRRGGBB. They follow one another along it.
    std::vector<std::uint32_t> colours;
};
constexpr auto names_of(Prize::Kind /*tag*/) {
    return name_list("hull", "modifier", "trail");
}

/// In rising order of stars. Whatever is not on it is open from the start.
using Track = std::vector<Prize>;

/// Reads data/track.toml.
std::optional<Track> parse_track(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics);

/// Null if it is not on the track.
const Prize* find_prize(const Track& track, Prize::Kind kind, std::string_view name);

} // namespace ib::career
