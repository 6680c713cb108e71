#include "client/view/terrain/survey.hpp"

#include "client/view/stage.hpp"

namespace ib::view {
namespace {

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
float share_of(const Land& land, Surface surface, Vec2 point, float reach) {
    float found = 0;
    float counted = 1e-4F;
    for_each_under_blur(point, reach, [&](Tile tile, float weight) {
        const Surface there = land.at(tile);
        found += there == surface ? weight : 0;
        counted += there != Surface::steel ? weight : 0;
    });
    return found / counted;
}

/// Cast shadow, and the gloom at the foot of a wall.
float shade_at(const Land& land, Vec2 point) {
    constexpr float softness = 0.075F;
    constexpr float gloom_reach = 0.5F;
    const Vec2 side = normalized(perpendicular(shadow_fall));
    const float half_width = (std::abs(side.x) + std::abs(side.y)) / 2;
    float outside = 1;
    float gloom = 0;
    for_each_under_blur(point, gloom_reach + 0.05F, [&](Tile tile, float weight) {
        if (land.wall(tile)) {
            // The shadow is the tile swept along the sun's rays: a box with two corners cut off.
            const Vec2 from = point - centre_of(tile) - shadow_fall / 2;
            outside = std::min(outside, std::max({std::abs(from.x) - (1 + shadow_fall.x) / 2,
                                                  std::abs(from.y) - (1 + shadow_fall.y) / 2,
                                                  std::abs(dot(from, side)) - half_width}));
            gloom += weight;
        }
    });
    return ramp(softness, -softness, outside) * 0.85F + std::min(gloom, 0.6F) * 0.75F;
}

void survey_pools(const Land& land, Presence presence, Vec2 point, Spot& spot) {
    const Vec2 wobbled = point + Vec2{noise(point * 1.3F, 11) - 0.5F, noise(point * 1.3F, 12) - 0.5F} * 0.2F;
    const Vec2 sunward = wobbled - shadow_fall * 0.42F;
    constexpr float rounding = 0.62F;
    spot.mottle = noise(rotated(point, 25) * 1.9F, 13) * 0.7F + noise(point * 3.7F, 14) * 0.3F;
    if (presence.water) {
        spot.water = share_of(land, Surface::water, wobbled, rounding);
        spot.depth = share_of(land, Surface::water, wobbled, 1.7F);
        spot.bank = 1 - share_of(land, Surface::water, sunward, rounding);
    }
    if (presence.mud) {
        spot.mud = share_of(land, Surface::mud, wobbled, rounding) * (0.84F + 0.4F * spot.mottle);
    }
    if (presence.ice) {
        spot.ice = share_of(land, Surface::ice, wobbled, rounding);
    }
}

} // namespace

Presence presence_near(const Land& land, Box tiles) {
    Presence presence;
    for_each_in(grown(tiles, 1), [&](Tile tile) {
        presence.water |= land.at(tile) == Surface::water;
        presence.mud |= land.at(tile) == Surface::mud;
        presence.ice |= land.at(tile) == Surface::ice;
    });
    return presence;
}

Spot survey(const Land& land, const WorldLook& look, Presence presence, Vec2 point) {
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

    Spot spot{channel(&Colour::r), channel(&Colour::g), channel(&Colour::b), shade_at(land, point)};
    if (look.ripples > 0) {
        spot.ripple_phase = point.x * 1.0F + point.y * 2.5F + broad * 5 + middling * 1.9F + fine * 0.3F;
        spot.ripple_depth = look.ripples * smooth_ramp(0.35F, 0.8F, noise(turned * 0.33F, 5)) * (1 - stain);
    }
    if (presence.any()) {
        survey_pools(land, presence, point, spot);
    }
    return spot;
}

} // namespace ib::view
