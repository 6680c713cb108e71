#pragma once

#include "base/core/angle.hpp"
#include "base/core/names.hpp"
#include "base/core/tile.hpp"

#include <map>
#include <string>
#include <vector>

namespace ib {

/// A way in which a level can differ from the usual look of its world. Later ones lie over earlier ones.
enum class Facet : std::uint8_t { ground, walls, bush, weather, hour };
constexpr auto names_of(Facet /*tag*/) {
    return name_list("ground", "walls", "bush", "weather", "hour");
}
inline constexpr std::array all_facets = values_of<Facet>();

/// The table of looks.toml that holds its choices.
constexpr std::string_view heading_of(Facet facet) {
    return name_list("grounds", "walls", "bushes", "weathers", "hours")[static_cast<std::size_t>(facet)];
}

struct Landmark {
    std::string kind;
    Tile at; ///< top left
    Tile to; ///< bottom right; the same as `at` if it keeps its own size
    Degrees facing = 0;
    /// It is drawn as its own reflection, and one that keeps its size has `at` at its top right.
    bool mirrored = false;

    friend bool operator==(const Landmark&, const Landmark&) = default;
};

/// What a level picks from looks.toml and from the music, by name. The rules never read it.
struct Dressing {
    std::map<Facet, std::string> choices;
    std::vector<Landmark> landmarks;
    std::string music; ///< empty for its world's

    friend bool operator==(const Dressing&, const Dressing&) = default;
};

} // namespace ib
