#pragma once

#include "client/view/terrain/landmarks.hpp"
#include "client/view/terrain/surface_map.hpp"

namespace ib::view {

/// What the hour and the weather do to the scenery at one point. Tanks and shots are spared it, so that they
/// stand out all the more in the dark.
struct Light {
    using Channels = std::array<float, 3>;

    Channels gain{1, 1, 1};
    Channels haze{}; ///< added, from 0 to 255

    Colour on(Colour colour) const {
        const auto lit = [&](std::uint8_t level, std::size_t channel) {
            return static_cast<std::uint8_t>(
                std::min(255, static_cast<int>(static_cast<float>(level) * gain[channel] + haze[channel])));
        };
        return {lit(colour.r, 0), lit(colour.g, 1), lit(colour.b, 2), colour.a};
    }
};

inline Light between(const Light& from, const Light& to, float fraction) {
    Light light;
    for (std::size_t channel = 0; channel < light.gain.size(); ++channel) {
        light.gain[channel] = ib::mix(from.gain[channel], to.gain[channel], fraction);
        light.haze[channel] = ib::mix(from.haze[channel], to.haze[channel], fraction);
    }
    return light;
}

/// Whether the tile is one of the walls that carry a lamp after dark.
bool has_lamp(const SurfaceMap& map, Tile tile);

/// The sky, clouds, mist and lamps over a part of the map.
class Lighting {
public:
    Lighting(const WorldLook& look, const SurfaceMap& map, std::span<const PlacedLandmark> landmarks,
             Box tiles);

    Light at(Vec2 point) const;

private:
    struct Lamp {
        Vec2 at;
        float radius = 0;
        Colour colour;
    };

    const WorldLook& look_;
    Vec2 map_size_;
    std::vector<Lamp> lamps_;
};

} // namespace ib::view
