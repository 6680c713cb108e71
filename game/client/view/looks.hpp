#pragma once

#include "base/protocol/terms.hpp"
#include "client/platform/graphics/colour.hpp"
#include "client/view/options.hpp"
#include "content/kinds/mod.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace ib::view {

using platform::Colour;

enum class Weather : std::uint8_t { none, sand, rain, snow };
constexpr auto names_of(Weather /*tag*/) {
    return name_list("none", "sand", "rain", "snow");
}

/// How one world looks. docs/looks.md explains each part.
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
struct SignalColours {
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

/// A sprite that data has chosen for a kind of thing.
struct KindSprite {
    std::string name; ///< with its folder; empty if none is chosen
    float radius = 0; ///< of the thing that it was drawn for; 0 if it is never scaled

    float scale_for(float other_radius) const { return radius > 0 ? other_radius / radius : 1; }
};

/// For the kinds that have no sprite of their own.
struct StandIns {
    KindSprite tank; ///< a tank's name lacks its ending, "_hull" or "_turret"
    KindSprite large_tank;
    KindSprite missile;
    KindSprite enemy_missile;
    KindSprite prop;
    KindSprite pickup;
};

/// The colour of broken machinery.
inline constexpr Colour scrap = platform::rgb(0x45434f);

/// How one kind of missile, prop or pick-up looks.
struct KindLook {
    KindSprite sprite;
    float trail = 1;       ///< a missile's: its width, as a multiple of the usual one
    Colour debris = scrap; ///< a prop's
};

struct Looks {
    using ByKind = std::map<std::string, KindLook, std::less<>>;

    std::vector<WorldLook> worlds; ///< never empty
    std::array<SignalColours, names_of(Palette{}).size()> palettes;
    StandIns stand_ins;
    ByKind missiles; ///< by weapon
    ByKind props;
    ByKind pickups;

    /// The first, if there is none of that name.
    const WorldLook& world(std::string_view name) const;
    const SignalColours& signals(Palette palette) const {
        return palettes[static_cast<std::size_t>(palette)];
    }
    /// A kind that has no table gets a plain `KindLook`.
    const KindLook& missile(std::string_view weapon) const { return look_in(missiles, weapon); }
    const KindLook& prop(std::string_view kind) const { return look_in(props, kind); }
    const KindLook& pickup(std::string_view kind) const { return look_in(pickups, kind); }
    static const KindLook& look_in(const ByKind& kinds, std::string_view name);
};

/// Reads looks.toml, and then the keys that a mod's changes.
std::optional<Looks> read_looks(const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                                const Mod& mod = {});

} // namespace ib::view
