#include "client/view/terrain/plot.hpp"
#include "client/view/terrain/survey.hpp"

#include <bit>

namespace ib::view {
namespace {

constexpr int surveys_per_tile = 8;

/// A spot as plain numbers, for blending.
using Readings = std::array<float, sizeof(Spot) / sizeof(float)>;

Readings mix_readings(const Readings& from, const Readings& to, float fraction) {
    Readings result{};
    for (std::size_t index = 0; index < result.size(); ++index) {
        result[index] = ib::mix(from[index], to[index], fraction);
    }
    return result;
}

/// A colour that is being worked on.
struct Pigment {
    float red;
    float green;
    float blue;

    void cover(Colour colour, float share) {
        red = ib::mix(red, colour.r, share);
        green = ib::mix(green, colour.g, share);
        blue = ib::mix(blue, colour.b, share);
    }
    void cover(const Pigment& other, float share) {
        *this = {ib::mix(red, other.red, share), ib::mix(green, other.green, share),
                 ib::mix(blue, other.blue, share)};
    }
    void brighten(float levels) { *this = {red + levels, green + levels, blue + levels}; }

    static Pigment of(Colour colour) {
        return {static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b)};
    }
    Colour dried() const {
        const auto level = [](float value) {
            return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value), 0, 255));
        };
        return {level(red), level(green), level(blue)};
    }
};

class GroundShader {
public:
    GroundShader(const WorldLook& look, Presence presence, int pixels_per_tile)
        : look_(look), pools_(presence.any()), half_pixel_(0.75F / static_cast<float>(pixels_per_tile)),
          shadow_(static_cast<float>(look.shadow.a) / 255) {}

    /// `speck` is this pixel's own noise, from -1 to 1.
    Colour colour_of(const Spot& spot, float speck) const {
        Pigment pigment{spot.red, spot.green, spot.blue};
        float relief = speck * 5 * look_.grain;
        if (spot.ripple_depth > 0) {
            // A long lit slope, then a short dark one. The offset makes truncation round down.
            const float cycles = spot.ripple_phase + 256;
            const float phase = cycles - static_cast<float>(static_cast<int>(cycles));
            relief += (std::min(phase * 1.33F, (1 - phase) * 4) - 0.5F) * 13 * spot.ripple_depth;
        }
        pigment.brighten(relief);
        if (pools_) {
            lay_mud(pigment, spot, speck);
            lay_ice(pigment, spot);
            lay_water(pigment, spot);
        }
        pigment.cover(look_.shadow, spot.shade * shadow_);
        return pigment.dried();
    }

private:
    /// 0 below `level` and 1 above it, changing over about a pixel.
    float past(float level, float value) const {
        return ramp(level - half_pixel_, level + half_pixel_, value);
    }

    void lay_mud(Pigment& pigment, const Spot& spot, float speck) const {
        if (spot.mud < 0.1F) {
            return;
        }
        pigment.cover(look_.mud, ramp(0.1F, 0.5F, spot.mud) * 0.35F);
        Pigment mud = Pigment::of(look_.mud);
        const float wetness = spot.mottle * ramp(0.5F, 0.95F, spot.mud);
        mud.brighten(speck * 4 + 14 * ramp(0.66F, 0.5F, spot.mud) + 26 * (0.4F - wetness));
        mud.cover(look_.shadow, 0.2F * (1 - past(0.52F, spot.mud)));
        pigment.cover(mud, past(0.47F, spot.mud));
    }

    void lay_ice(Pigment& pigment, const Spot& spot) const {
        if (spot.ice < 0.2F) {
            return;
        }
        pigment.cover(white, ramp(0.2F, 0.5F, spot.ice) * 0.35F);
        Pigment ice = Pigment::of(look_.ice);
        ice.cover(look_.deep, 0.22F * spot.mottle * ramp(0.5F, 1, spot.ice));
        ice.cover(white, 0.45F * ramp(0.85F, 0.5F, spot.ice + (spot.mottle - 0.5F) * 0.3F));
        ice.cover(look_.deep, 0.3F * (1 - past(0.54F, spot.ice)));
        pigment.cover(ice, past(0.48F, spot.ice));
    }

    void lay_water(Pigment& pigment, const Spot& spot) const {
        if (spot.water < 0.04F) {
            return;
        }
        pigment.cover(look_.shore, 0.4F * ramp(0.04F, 0.4F, spot.water) + 0.45F * past(0.34F, spot.water));
        Pigment water = Pigment::of(look_.shallows);
        water.cover(look_.deep, smooth_ramp(0.4F, 1.08F, spot.depth + (spot.mottle - 0.5F) * 0.12F));
        const float caustic = ramp(0.06F, 0, std::abs(spot.mottle - 0.5F));
        water.cover(look_.foam, caustic * 0.16F * ramp(1.15F, 0.5F, spot.depth));
        water.cover(look_.foam, 0.8F * (1 - past(0.51F + spot.mottle * 0.12F, spot.water)));
        water.cover(look_.shadow, 0.3F * smooth_ramp(0.3F, 0.55F, spot.bank));
        pigment.cover(water, past(0.48F, spot.water));
    }

    const WorldLook& look_;
    bool pools_;
    float half_pixel_;
    float shadow_;
};

void bake_ground_tile(const Plot& plot, Tile tile) {
    constexpr int side = surveys_per_tile + 1;
    const Presence presence = presence_near(plot.land, box_of(tile));
    std::array<std::array<Readings, side>, side> grid{};
    for_each_in({0, 0, side, side}, [&](Tile node) {
        const Vec2 point = corner_of(tile) + corner_of(node) / surveys_per_tile;
        grid[node.y][node.x] = std::bit_cast<Readings>(survey(plot.land, plot.look, presence, point));
    });

    const int pixels = plot.pixels_per_tile();
    const float step = surveys_per_tile / static_cast<float>(pixels);
    const GroundShader shader(plot.look, presence, pixels);
    std::array<Readings, side> row{};
    for (int y = 0; y < pixels; ++y) {
        const float down = (static_cast<float>(y) + 0.5F) * step;
        const auto above = static_cast<std::size_t>(down);
        for (std::size_t node = 0; node < row.size(); ++node) {
            row[node] =
                mix_readings(grid[above][node], grid[above + 1][node], down - static_cast<float>(above));
        }
        Colour* const out = &plot.image.at(plot.pixels.left + (tile.x - plot.tiles.left) * pixels,
                                           plot.pixels.top + (tile.y - plot.tiles.top) * pixels + y);
        for (int x = 0; x < pixels; ++x) {
            const float across = (static_cast<float>(x) + 0.5F) * step;
            const int left = static_cast<int>(across);
            const auto spot = std::bit_cast<Spot>(
                mix_readings(row[left], row[left + 1], across - static_cast<float>(left)));
            out[x] = shader.colour_of(spot, speck_at(tile.x * pixels + x, tile.y * pixels + y));
        }
    }
}

} // namespace

void bake_ground(const Plot& plot) {
    for_each_in(plot.tiles, [&](Tile tile) {
        if (!plot.land.wall(tile)) {
            bake_ground_tile(plot, tile);
        }
    });
}

} // namespace ib::view
