#pragma once

#include "base/protocol/terms.hpp"
#include "client/platform/graphics/colour.hpp"
#include "client/view/options.hpp"
#include "content/kinds/mod.hpp"

#include <filesystem>
#include <string>
#include <vector>

namespace ib::view {

using platform::Colour;

enum class Weather : std::uint8_t { none, sand, rain, snow };
constexpr auto names_of(Weather /*tag*/) {
    return name_list("none", "sand", "rain", "snow");
}

/// How one world looks. data/looks.toml explains each part.
struct WorldLook {
    std::string name;

    Colour ground_dark;
    Colour ground_light;
    Colour patch;
    float ripples = 0;
    float grain = 0;
    Colour shadow;

    Colour steel;
    Colour brick;
    Colour weathering;

    Colour shore;
    Colour shallows;
    Colour deep;
    Colour foam;
    Colour mud;
    Colour ice;
    Colour leaves;

    Colour dust;
    Colour tracks;
    Weather weather = Weather::none;

    std::string bush;
    std::vector<std::string> litter;
    float litter_density = 0;
};

/// The colours that mean something.
struct Signals {
    Colour player;
    Colour enemy;
    Colour warning; ///< also the objective
    Colour good;

    Colour of(Team team) const {
        if (team == Team::neutral) {
            return warning;
        }
        return team == Team::friendly ? player : enemy;
    }
};

struct Looks {
    std::vector<WorldLook> worlds; ///< never empty
    std::array<Signals, names_of(Palette{}).size()> palettes;

    /// The first, if there is none of that name.
    const WorldLook& world(std::string_view name) const;
    const Signals& signals(Palette palette) const { return palettes[static_cast<std::size_t>(palette)]; }
};

/// Reads looks.toml, and then the keys that a mod's changes.
std::optional<Looks> read_looks(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod = {});

} // namespace ib::view
