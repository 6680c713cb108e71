#pragma once

#include "base/protocol/scene.hpp"
#include "base/protocol/terms.hpp"
#include "client/platform/graphics/colour.hpp"
#include "client/view/options.hpp"
#include "content/kinds/mod.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace ib::view {

using platform::Colour;

/// What is in the air.
enum class Weather : std::uint8_t { none, sand, rain, snow, fireflies, seeds, embers, spray };
constexpr auto names_of(Weather /*tag*/) {
    return name_list("none", "sand", "rain", "snow", "fireflies", "seeds", "embers", "spray");
}

/// What gathers on walls.
enum class Cover : std::uint8_t { sand, moss, snow };
constexpr auto names_of(Cover /*tag*/) {
    return name_list("sand", "moss", "snow");
}

/// What the walls that cannot be broken seem to be made of.
enum class Masonry : std::uint8_t { plates, blocks, crags, girders, containers };
constexpr auto names_of(Masonry /*tag*/) {
    return name_list("plates", "blocks", "crags", "girders", "containers");
}

/// A pattern of seams on the floor.
enum class Paving : std::uint8_t { none, cracks, flags, chequer, furrows, treadplate, setts };
constexpr auto names_of(Paving /*tag*/) {
    return name_list("none", "cracks", "flags", "chequer", "furrows", "treadplate", "setts");
}

/// How the land meets the water.
enum class Banks : std::uint8_t { natural, quays };
constexpr auto names_of(Banks /*tag*/) {
    return name_list("natural", "quays");
}

/// How one world looks and sounds, or one level in it. docs/looks.md explains each part.
struct WorldLook {
    std::string name;

    Colour ground_dark;
    Colour ground_light;
    Colour patch;
    float ripples = 0;
    float grain = 0;
    Paving paving = Paving::none;

    Colour steel;
    Colour brick;
    Masonry masonry = Masonry::plates;
    std::vector<Colour> paints; ///< of containers; with none they are all `steel`
    Colour weathering;
    Cover cover = Cover::sand;

    Banks banks = Banks::natural;
    Colour shore;
    Colour shallows;
    Colour deep;
    Colour foam;
    Colour mud;
    Colour ice;
    Colour leaves;

    Colour dust;
    Colour tracks;

    std::string bush;
    std::vector<std::string> litter;
    float litter_density = 0;
    std::vector<std::string> flotsam;

    Weather weather = Weather::none;
    float downfall = 1;
    float wind = 1;
    float clouds = 0;
    Colour mist = platform::transparent;

    Colour light = platform::white;
    Colour far_light = platform::white;
    Colour shadow;
    float shadow_length = 1;
    Colour lamps = platform::transparent;

    std::string music;
    std::string boss_music;
    std::string ambience;
    /// The effects that are played here in place of others.
    std::map<std::string, std::string> sounds;

    // In a campaign.
    Colour banner = platform::white;
    std::string opening;
    std::string closing;
};

/// The one flat colour that stands for a surface, as on a map.
Colour plan_colour(const WorldLook& look, Surface surface);

/// Sets some parts of a look, and leaves the rest.
using LookChanges = std::vector<std::function<void(WorldLook&)>>;

/// How one kind of landmark looks.
struct LandmarkLook {
    std::string sprite;
    /// It shows on nothing else, so it cannot lie about what stops a tank or a shot.
    Surface on = Surface::floor;
    bool repeats = false;
    Colour glow = platform::transparent;
    float glow_radius = 3;
};

/// How the sprite that moves on a terrain does so.
enum class Stir : std::uint8_t { roll, drift, spin, slam };
constexpr auto names_of(Stir /*tag*/) {
    return name_list("roll", "drift", "spin", "slam");
}

/// What is drawn over a terrain's surface. Any part may be left out. Sprites point right, and are turned the
/// terrain's way.
struct TerrainLook {
    Colour colour = platform::transparent; ///< on maps
    Colour pool = platform::transparent;
    Colour crust = platform::transparent; ///< the pool's rim, and what floats on it
    Colour glow = platform::transparent;  ///< with one, no hour darkens it
    std::string bed;
    std::string edge; ///< along the top of a tile, for each side that borders something else
    std::string moving;
    Stir stir = Stir::roll;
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
        return is_players(team) ? player : enemy;
    }
};

/// What one of several players is known by: a colour, and a shape that tells it from the others without one.
struct Livery {
    std::string name; ///< also that of its shape, in sprites/liveries, and of its phrase, under [livery]
    std::array<Colour, names_of(Palette{}).size()> colours;

    Colour colour(Palette palette) const { return colours[static_cast<std::size_t>(palette)]; }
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

    std::vector<WorldLook> worlds;  ///< never empty
    std::vector<std::string> music; ///< the pieces that can be played
    std::array<SignalColours, names_of(Palette{}).size()> palettes;
    std::vector<Livery> liveries; ///< enough for every seat
    std::map<std::pair<Facet, std::string>, LookChanges> variations;
    std::map<std::string, LandmarkLook, std::less<>> landmarks;
    std::map<std::string, TerrainLook, std::less<>> terrain;
    StandIns stand_ins;
    ByKind missiles; ///< by weapon
    ByKind props;
    ByKind pickups;

    /// The first, if there is none of that name.
    const WorldLook& world(std::string_view name) const;
    /// Its world's, as its dressing changes it. Unknown names change nothing.
    WorldLook of(const Scene& scene) const;
    bool has_music(std::string_view name) const { return std::ranges::count(music, name) > 0; }
    const SignalColours& signals(Palette palette) const {
        return palettes[static_cast<std::size_t>(palette)];
    }
    /// Any number gives one, since a replay may name a mod's.
    const Livery& livery(LiveryId id) const { return liveries[id % liveries.size()]; }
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
