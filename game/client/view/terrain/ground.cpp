#include "client/view/terrain/bake_job.hpp"
#include "client/view/terrain/overlay.hpp"

#include <bit>

namespace ib::view {
namespace {

constexpr int samples_per_tile = 8;

/// What is true of one point of the ground. Each part changes slowly from place to place, so points
/// are sampled on a coarse grid and blended. Edges are then cut at each pixel, which keeps them sharp.
struct GroundSample {
    // The bare ground's colour, from 0 to 255.
    float red = 0;
    float green = 0;
    float blue = 0;
    float shade = 0;
    float ripple_phase = 0; ///< in cycles
    float ripple_depth = 0;

    // Each is a half at that surface's edge, and more within it.
    float water = 0;
    float mud = 0;
    float ice = 0;
    float depth = 0;  ///< of water
    float bank = 0;   ///< the shadow of the bank on whatever is sunk
    float mottle = 0; ///< fine noise
};

/// Which costly parts of a sample are needed.
struct NearbyPools {
    bool water = false;
    bool mud = false;
    bool ice = false;

    bool any() const { return water || mud || ice; }
};

/// Calls `visit(tile, weight)` for the tiles within `reach` of the point. The weights add up to 1.
template <class Visit>
void for_each_under_blur(Vec2 point, float reach, Visit visit) {
    const auto weight = [&](int tile, float at) {
        const float edge = static_cast<float>(tile) - at;
        return smooth_ramp(-reach, reach, edge + 1) - smooth_ramp(-reach, reach, edge);
    };
    const Box tiles = box_round(Rect::around(point, {2 * reach, 2 * reach}));
    for (int y = tiles.top; y < tiles.bottom; ++y) {
        const float row = weight(y, point.y);
        for (int x = tiles.left; x < tiles.right; ++x) {
            visit(Tile{x, y}, row * weight(x, point.x));
        }
    }
}

/// A blur of the tiles of one surface, whose half-way line is their outline with the corners rounded.
/// Steel does not count, so a pool runs right up to a wall.
float coverage_of(const SurfaceMap& map, Surface surface, Vec2 point, float reach) {
    float found = 0;
    float counted = 1e-4F;
    for_each_under_blur(point, reach, [&](Tile tile, float weight) {
        const Surface there = map.at(tile);
        found += there == surface ? weight : 0;
        counted += there != Surface::steel ? weight : 0;
    });
    return found / counted;
}

/// Cast shadow, and the gloom at the foot of a wall. `fall` is how far a wall's shadow reaches.
float shade_at(const SurfaceMap& map, Vec2 point, Vec2 fall) {
    constexpr float softness = 0.075F;
    const Vec2 side = normalized(perpendicular(fall));
    const float half_width = (std::abs(side.x) + std::abs(side.y)) / 2;
    float outside = 1;
    for_each_in(box_round(Rect::between(point - fall, point).inset(-softness)), [&](Tile tile) {
        if (map.wall(tile)) {
            // The shadow is the tile swept along the sun's rays: a box with two corners cut off.
            const Vec2 from = point - centre_of(tile) - fall / 2;
            outside = std::min(
                outside, std::max({std::abs(from.x) - (1 + fall.x) / 2, std::abs(from.y) - (1 + fall.y) / 2,
                                   std::abs(dot(from, side)) - half_width}));
        }
    });
    float gloom = 0;
    for_each_under_blur(point, 0.55F, [&](Tile tile, float weight) { gloom += map.wall(tile) ? weight : 0; });
    // A long shadow is paler, or it would be taken for more wall.
    const float depth = 0.85F - 0.4F * ramp(shadow_fall.y, 3 * shadow_fall.y, fall.y);
    return ramp(softness, -softness, outside) * depth + std::min(gloom, 0.6F) * 0.75F;
}

void sample_pools(const SurfaceMap& map, Banks banks, NearbyPools pools, Vec2 point, GroundSample& sample) {
    const Vec2 wobbled = point + Vec2{noise(point * 1.3F, 11) - 0.5F, noise(point * 1.3F, 12) - 0.5F} * 0.2F;
    const Vec2 sunward = wobbled - shadow_fall * 0.42F;
    constexpr float rounding = 0.62F;
    sample.mottle = noise(rotated(point, 25) * 1.9F, 13) * 0.7F + noise(point * 3.7F, 14) * 0.3F;
    if (pools.water) {
        sample.water = banks == Banks::quays ? coverage_of(map, Surface::water, point, 0.16F)
                                             : coverage_of(map, Surface::water, wobbled, rounding);
        sample.depth = coverage_of(map, Surface::water, wobbled, 1.7F);
        sample.bank = 1 - coverage_of(map, Surface::water, sunward, rounding);
    }
    if (pools.mud) {
        sample.mud = coverage_of(map, Surface::mud, wobbled, rounding) * (0.84F + 0.4F * sample.mottle);
    }
    if (pools.ice) {
        sample.ice = coverage_of(map, Surface::ice, wobbled, rounding);
    }
}

NearbyPools pools_near(const SurfaceMap& map, Box tiles) {
    NearbyPools pools;
    for_each_in(grown(tiles, 1), [&](Tile tile) {
        pools.water |= map.at(tile) == Surface::water;
        pools.mud |= map.at(tile) == Surface::mud;
        pools.ice |= map.at(tile) == Surface::ice;
    });
    return pools;
}

GroundSample sample_ground(const SurfaceMap& map, const WorldLook& look, NearbyPools pools, Vec2 point) {
    const Vec2 turned = off_grid(point);
    const float broad = noise(turned * 0.17F, 1);
    const float middling = noise(point * 0.55F, 2);
    const float fine = noise(turned * 2.1F, 3);
    const float tone = ramp(0.15F, 0.85F, broad * 0.58F + middling * 0.3F + fine * 0.12F);
    const float stain =
        smooth_ramp(0.52F, 0.78F, noise(turned * 0.27F, 4) * 0.72F + middling * 0.16F + fine * 0.12F);
    // Slopes that face the sun are lighter, which gives the ground a gentle swell.
    const float slope = noise((point + shadow_fall * 0.5F) * 0.55F, 2) - middling;
    const auto channel = [&](std::uint8_t Colour::* part) {
        return mix(mix(look.ground_dark.*part, look.ground_light.*part, tone), look.patch.*part,
                   stain * static_cast<float>(look.patch.a) / 255) +
               slope * 48;
    };

    GroundSample sample{channel(&Colour::r), channel(&Colour::g), channel(&Colour::b),
                        shade_at(map, point, shadow_fall * look.shadow_length)};
    if (look.ripples > 0) {
        sample.ripple_phase = point.x * 1.0F + point.y * 2.5F + broad * 5 + middling * 1.9F + fine * 0.3F;
        sample.ripple_depth = look.ripples * smooth_ramp(0.35F, 0.8F, noise(turned * 0.33F, 5)) * (1 - stain);
    }
    if (pools.any()) {
        sample_pools(map, look.banks, pools, point, sample);
    }
    return sample;
}

/// A sample as plain numbers, for blending.
using Readings = std::array<float, sizeof(GroundSample) / sizeof(float)>;

Readings mix_readings(const Readings& from, const Readings& to, float fraction) {
    Readings result{};
    for (std::size_t index = 0; index < result.size(); ++index) {
        result[index] = ib::mix(from[index], to[index], fraction);
    }
    return result;
}

/// A colour that is being worked on.
struct WorkingColour {
    float red;
    float green;
    float blue;

    void cover(Colour colour, float share) { cover(of(colour), share); }
    void cover(const WorkingColour& other, float share) {
        *this = {ib::mix(red, other.red, share), ib::mix(green, other.green, share),
                 ib::mix(blue, other.blue, share)};
    }
    void brighten(float levels) { *this = {red + levels, green + levels, blue + levels}; }

    /// `paint` is a pixel of an `Overlay`.
    void overlay(Colour paint) {
        if (paint.a > 0) {
            const float left = 1 - static_cast<float>(paint.a) / 255;
            const WorkingColour over = of(paint);
            *this = {red * left + over.red, green * left + over.green, blue * left + over.blue};
        }
    }

    static WorkingColour of(Colour colour) {
        return {static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b)};
    }
    Colour finished() const {
        const auto level = [](float value) {
            return static_cast<std::uint8_t>(std::clamp(static_cast<int>(value), 0, 255));
        };
        return {level(red), level(green), level(blue)};
    }
};

/// What lies on each kind of ground, over the tiles of one job.
struct GroundPaint {
    explicit GroundPaint(const BakeJob& job)
        : floor(job.pixels), mud(job.pixels), ice(job.pixels), water(job.pixels) {
        const auto scale = static_cast<float>(job.pixels_per_tile());
        for (const auto& [overlay, on] : {std::pair{&floor, Surface::floor},
                                          {&mud, Surface::mud},
                                          {&ice, Surface::ice},
                                          {&water, Surface::water}}) {
            Painter painter(*overlay, job.painter.atlas());
            painter.set_transform({rect_of(job.tiles).top_left() * -scale, scale});
            draw_paving(painter, on == Surface::floor ? job.look.paving : Paving::none, job.tiles);
            draw_landmarks(painter, job.landmarks, on, rect_of(job.tiles));
            if (job.look.banks == Banks::quays) {
                draw_quays(painter, job, on);
            }
        }
    }

    Overlay floor;
    Overlay mud;
    Overlay ice;
    Overlay water;
};

class GroundShader {
public:
    GroundShader(const WorldLook& look, const GroundPaint& paint, NearbyPools pools, int pixels_per_tile)
        : look_(look), paint_(paint), pools_(pools.any()),
          half_pixel_(0.75F / static_cast<float>(pixels_per_tile)),
          shadow_(static_cast<float>(look.shadow.a) / 255) {}

    /// `pixel` is the job's, and `speck` its own noise, from -1 to 1.
    Colour colour_of(const GroundSample& sample, Tile pixel, float speck) const {
        WorkingColour ground{sample.red, sample.green, sample.blue};
        float relief = speck * 5 * look_.grain;
        if (sample.ripple_depth > 0) {
            // A long lit slope, then a short dark one. The offset makes truncation round down.
            const float cycles = sample.ripple_phase + 256;
            const float phase = cycles - static_cast<float>(static_cast<int>(cycles));
            relief += (std::min(phase * 1.33F, (1 - phase) * 4) - 0.5F) * 13 * sample.ripple_depth;
        }
        ground.overlay(paint_.floor.at(pixel));
        ground.brighten(relief);
        if (pools_) {
            lay_mud(ground, sample, pixel, speck);
            lay_ice(ground, sample, pixel);
            lay_water(ground, sample, pixel);
        }
        ground.cover(look_.shadow, sample.shade * shadow_);
        return ground.finished();
    }

private:
    /// 0 below `level` and 1 above it, changing over about a pixel.
    float past(float level, float value) const {
        return ramp(level - half_pixel_, level + half_pixel_, value);
    }

    void lay_mud(WorkingColour& ground, const GroundSample& sample, Tile pixel, float speck) const {
        if (sample.mud < 0.1F) {
            return;
        }
        ground.cover(look_.mud, ramp(0.1F, 0.5F, sample.mud) * 0.35F);
        WorkingColour mud = WorkingColour::of(look_.mud);
        const float wetness = sample.mottle * ramp(0.5F, 0.95F, sample.mud);
        mud.brighten(speck * 4 + 14 * ramp(0.66F, 0.5F, sample.mud) + 26 * (0.4F - wetness));
        mud.overlay(paint_.mud.at(pixel));
        mud.cover(look_.shadow, 0.2F * (1 - past(0.52F, sample.mud)));
        ground.cover(mud, past(0.47F, sample.mud));
    }

    void lay_ice(WorkingColour& ground, const GroundSample& sample, Tile pixel) const {
        if (sample.ice < 0.2F) {
            return;
        }
        ground.cover(white, ramp(0.2F, 0.5F, sample.ice) * 0.35F);
        WorkingColour ice = WorkingColour::of(look_.ice);
        ice.cover(look_.deep, 0.22F * sample.mottle * ramp(0.5F, 1, sample.ice));
        ice.overlay(paint_.ice.at(pixel));
        ice.cover(white, 0.3F * ramp(0.85F, 0.5F, sample.ice + (sample.mottle - 0.5F) * 0.3F));
        ice.cover(look_.deep, 0.3F * (1 - past(0.54F, sample.ice)));
        ground.cover(ice, past(0.48F, sample.ice));
    }

    void lay_water(WorkingColour& ground, const GroundSample& sample, Tile pixel) const {
        if (sample.water < 0.04F) {
            return;
        }
        ground.cover(look_.shore, 0.4F * ramp(0.04F, 0.4F, sample.water) + 0.45F * past(0.34F, sample.water));
        WorkingColour water = WorkingColour::of(look_.shallows);
        water.cover(look_.deep, smooth_ramp(0.4F, 1.08F, sample.depth + (sample.mottle - 0.5F) * 0.12F));
        water.overlay(paint_.water.at(pixel));
        const float caustic = ramp(0.06F, 0, std::abs(sample.mottle - 0.5F));
        water.cover(look_.foam, caustic * 0.16F * ramp(1.15F, 0.5F, sample.depth));
        water.cover(look_.foam, 0.8F * (1 - past(0.51F + sample.mottle * 0.12F, sample.water)));
        water.cover(look_.shadow, 0.3F * smooth_ramp(0.3F, 0.55F, sample.bank));
        ground.cover(water, past(0.48F, sample.water));
    }

    const WorldLook& look_;
    const GroundPaint& paint_;
    bool pools_;
    float half_pixel_;
    float shadow_;
};

void bake_ground_tile(const BakeJob& job, const GroundPaint& paint, Tile tile) {
    constexpr int side = samples_per_tile + 1;
    const NearbyPools pools = pools_near(job.map, box_of(tile));
    std::array<std::array<Readings, side>, side> grid{};
    for_each_in({0, 0, side, side}, [&](Tile node) {
        const Vec2 point = corner_of(tile) + corner_of(node) / samples_per_tile;
        grid[node.y][node.x] = std::bit_cast<Readings>(sample_ground(job.map, job.look, pools, point));
    });

    const int pixels = job.pixels_per_tile();
    const float step = samples_per_tile / static_cast<float>(pixels);
    const GroundShader shader(job.look, paint, pools, pixels);
    const Tile first{(tile.x - job.tiles.left) * pixels, (tile.y - job.tiles.top) * pixels};
    std::array<Readings, side> row{};
    for (int y = 0; y < pixels; ++y) {
        const float down = (static_cast<float>(y) + 0.5F) * step;
        const auto above = static_cast<std::size_t>(down);
        for (std::size_t node = 0; node < row.size(); ++node) {
            row[node] =
                mix_readings(grid[above][node], grid[above + 1][node], down - static_cast<float>(above));
        }
        Colour* const out = &job.image.at(job.pixels.left + first.x, job.pixels.top + first.y + y);
        for (int x = 0; x < pixels; ++x) {
            const float across = (static_cast<float>(x) + 0.5F) * step;
            const int left = static_cast<int>(across);
            const auto sample = std::bit_cast<GroundSample>(
                mix_readings(row[left], row[left + 1], across - static_cast<float>(left)));
            out[x] = shader.colour_of(sample, first + Tile{x, y},
                                      speck_at(tile.x * pixels + x, tile.y * pixels + y));
        }
    }
}

} // namespace

void bake_ground(const BakeJob& job) {
    const GroundPaint paint(job);
    for_each_in(job.tiles, [&](Tile tile) {
        if (!job.map.wall(tile)) {
            bake_ground_tile(job, paint, tile);
        }
    });
}

} // namespace ib::view
