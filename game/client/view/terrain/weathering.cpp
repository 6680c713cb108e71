#include "client/view/curves.hpp"
#include "client/view/terrain/bake_job.hpp"

#include <array>

// What gathers on walls: sand in streaks, moss in clumps, snow in thick caps.

namespace ib::view {
namespace {

/// From 0 to 1. The cover lies where it is high.
float drift_at(Cover cover, Vec2 point) {
    const Vec2 turned = off_grid(point);
    const float broad = noise(turned * 0.55F, 35);
    switch (cover) {
    case Cover::moss:
        return broad * 0.5F + noise(point * 2.1F, 36) * 0.27F + noise(turned * 5.3F, 37) * 0.23F;
    case Cover::snow: // sparingly, or the top of a wall would be taken for floor
        return broad * 0.3F + noise(turned * 1.45F, 36) * 0.38F + noise(point * 3.4F, 37) * 0.14F;
    default: return broad * 0.62F + noise({point.x * 0.6F, point.y * 4.6F + point.x * 1.15F}, 36) * 0.38F;
    }
}

/// The drift over one tile and a margin round it, measured coarsely and blended.
class DriftMap {
public:
    DriftMap(Cover cover, Tile tile) : corner_(corner_of(tile) - Vec2{1, 1} / steps) {
        for_each_in({0, 0, side, side}, [&](Tile node) {
            heights_[node.y][node.x] = drift_at(cover, corner_ + corner_of(node) / steps);
            highest_ = std::max(highest_, heights_[node.y][node.x]);
        });
    }

    float highest() const { return highest_; }
    float at(Vec2 point) const {
        const Vec2 place = (point - corner_) * steps;
        const Tile node{std::clamp(static_cast<int>(place.x), 0, side - 2),
                        std::clamp(static_cast<int>(place.y), 0, side - 2)};
        const Vec2 within = place - corner_of(node);
        const auto along = [&](int y) {
            return ib::mix(heights_[y][node.x], heights_[y][node.x + 1], within.x);
        };
        return ib::mix(along(node.y), along(node.y + 1), within.y);
    }

private:
    static constexpr int steps = 10;
    static constexpr int side = steps + 3;

    Vec2 corner_;
    std::array<std::array<float, side>, side> heights_{};
    float highest_ = 0;
};

constexpr float lowest_cover = 0.46F;
constexpr float cap_edge = 0.58F;

struct Covering {
    Colour colour;
    float height = 0;
    float sunward = 0; ///< the height a little nearer the sun
    float grain = 0;   ///< from -1 to 1
};

/// It fills the dark seams first.
Colour under_sand(Colour wall, const Covering& sand) {
    const float hollow = ramp(112, 70, wall.g);
    return mix(wall, sand.colour,
               smooth_ramp(lowest_cover, 0.8F, sand.height) * (0.66F + 0.14F * sand.grain + 0.7F * hollow));
}

/// A damp stain, and in it a clump with a lit side and a shadow.
Colour under_clump(Colour wall, const Covering& cover, const WorldLook& look) {
    const float roughness = look.cover == Cover::snow ? 0.12F : 1;
    const Colour shade = look.cover == Cover::snow ? look.ground_dark : look.leaves;
    const auto inside = [&](float height) {
        return ramp(cap_edge - 0.006F, cap_edge + 0.006F, height + cover.grain * roughness * 0.02F);
    };
    wall = mix(wall, cover.colour, 0.2F * ramp(lowest_cover, cap_edge, cover.height));
    wall = mix(wall, ink, 0.34F * inside(cover.sunward));
    const float lee = ramp(-0.02F, 0.05F, cover.sunward - cover.height) * ramp(0.74F, cap_edge, cover.height);
    const Colour clump = lightened(mix(cover.colour, shade, 0.7F * lee), cover.grain * roughness * 0.09F);
    return mix(wall, clump, inside(cover.height));
}

/// Icicles or creepers, wherever the cover reaches the brink.
void hang_from_brink(const BakeJob& job, Tile tile, Rect top, const DriftMap& drifts, Colour colour) {
    constexpr int strands = 7;
    const bool icy = job.look.cover == Cover::snow;
    Random dice = dice_for(tile, 39);
    for (int strand = 0; strand < strands; ++strand) {
        const Vec2 root{top.x + (static_cast<float>(strand) + dice.between(0.4F, 0.6F)) / strands,
                        top.bottom()};
        const float reach = (1 - top.height) * dice.between(0.35F, 1) * ramp(0.44F, 0.58F, drifts.at(root));
        if (reach > 0.05F) {
            job.painter.stroke(std::array<StrokePoint, 2>{
                {{root, icy ? 0.1F : 0.09F, lightened(colour, icy ? 0 : -0.2F)},
                 {root + Vec2{0, reach}, icy ? 0 : 0.05F, icy ? job.look.foam : job.look.leaves}}});
        }
    }
}

} // namespace

void weather_wall(const BakeJob& job, Tile tile, Rect top, bool buried) {
    const DriftMap drifts(job.look.cover, tile);
    if (drifts.highest() < lowest_cover) {
        return;
    }
    const Colour cover = job.look.weathering;
    const Colour solid{cover.r, cover.g, cover.b};
    // Brick keeps its face, since a player must know it at a glance.
    const bool light = buried || job.map.at(tile) == Surface::brick;
    const float strength = static_cast<float>(cover.a) / 255 * (buried ? 0.1F : (light ? 0.4F : 1));
    const bool clumped = !light && job.look.cover != Cover::sand;
    const Box area = box_round(job.painter.transform().to_pixels(top).inset(0.25F));
    const int pixels = job.pixels_per_tile();
    // A bare rim keeps the wall's outline clear, where its cover is the colour of the floor.
    const auto rim = [&](Tile step) { return job.map.wall(tile + step) ? 0 : 0.2F; };
    const std::array rims{rim({-1, 0}), rim({0, -1}), rim({1, 0})};
    const auto height_at = [&](Vec2 point) {
        return drifts.at(point) -
               std::max({rims[0] * ramp(0.26F, 0, point.x - top.x), rims[1] * ramp(0.26F, 0, point.y - top.y),
                         rims[2] * ramp(0.26F, 0, top.right() - point.x)});
    };
    for_each_in(area, [&](Tile pixel) {
        const Tile within = pixel - Tile{area.left, area.top};
        const Vec2 point = corner_of(tile) + centre_of(within) / static_cast<float>(pixels);
        const Covering covering{solid, height_at(point), height_at(point - shadow_fall * 0.16F),
                                speck_at(tile.x * pixels + within.x, tile.y * pixels + within.y)};
        Colour& wall = job.image.at(pixel);
        wall =
            mix(wall, clumped ? under_clump(wall, covering, job.look) : under_sand(wall, covering), strength);
    });
    if (clumped) {
        hang_from_brink(job, tile, top, drifts, solid);
    }
}

} // namespace ib::view
