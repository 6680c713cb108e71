#pragma once

#include "base/protocol/terms.hpp"

#include <cstdint>
#include <vector>

namespace ib::view {

enum class Quality : std::uint8_t { low, medium, high };
constexpr auto names_of(Quality /*tag*/) {
    return name_list("low", "medium", "high");
}

/// Which colours shots, marks and warnings take. The last two are for colour blindness.
enum class Palette : std::uint8_t { standard, red_green, blue_yellow };
constexpr auto names_of(Palette /*tag*/) {
    return name_list("standard", "red_green", "blue_yellow");
}

struct Options {
    float shake = 1;    ///< 0 to 1
    float flash = 1;    ///< 0 to 1
    float brighten = 0; ///< 0 to 1: shows more of the ground in the dark, but no more tanks
    Quality quality = Quality::high;
    Palette palette = Palette::standard;
    /// Locks, arcs, edge markers and warnings. Off for a battle behind a menu.
    bool instruments = true;
    /// What the players' missiles' trails cool to, as 0xRRGGBB, in bands. Empty for their side's colour.
    std::vector<std::uint32_t> trail;
    Liveries liveries = first_liveries;
    /// The seats that the bot drives. When the camera cannot hold everyone, it lets those go first.
    std::array<bool, most_seats> bots{};
};

} // namespace ib::view
