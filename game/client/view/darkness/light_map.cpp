#include "client/view/darkness/light_map.hpp"

#include "base/core/ray.hpp"

namespace ib::view {
namespace {

constexpr int most_lights = 200; // in one picture
/// A light is drawn this far beyond its reach and its cone, since it shows a hull that it only touches.
constexpr float spill = 0.7F;
/// How far light climbs over the wall that stops it, so that the wall is seen.
constexpr float wall_depth = 0.6F;

/// Its alpha is its strength.
Colour colour_of(const DrawPass& pass, const LightState& light) {
    switch (light.shine) {
    case Shine::eyesight: return faded(rgb(0x4670ff), 0.42F * pass.frame.darkness);
    case Shine::round: {
        const MissileState* const missile = find_by_id(pass.frame.missiles, light.bearer);
        return lightened(pass.colour_of(light.team, missile != nullptr ? missile->shooter : Id::none), 0.15F);
    }
    case Shine::fire: {
        const float flicker = noise({pass.cycles(2.5F), light.position.x * 7}, 90);
        return faded(rgb(0xff6a10), mix(0.45F, 0.75F + 0.25F * flicker, pass.options.flash));
    }
    case Shine::lamp: break;
    }
    if (light.team == Team::neutral) {
        return rgb(0xffa726);
    }
    return lightened(pass.colour_of(light.team, light.bearer), is_players(light.team) ? 0.8F : 0.2F);
}

/// The width of a light's fan of rays, which takes in what it spills.
Degrees fan_of(const LightState& light) {
    return std::min(light.cone + 40, 360.0F);
}

/// Within a twentieth of a degree of `heading_of`, and much quicker.
Degrees rough_heading_of(Vec2 v) {
    const float across = std::abs(v.x);
    const float down = std::abs(v.y);
    const float slope = std::min(across, down) / std::max(std::max(across, down), 1e-6F);
    const float square = slope * slope;
    const Degrees flat = slope * (57.0296F + square * (square * 4.5458F - 16.5407F));
    const Degrees acute = down > across ? 90 - flat : flat;
    return std::copysign(v.x < 0 ? 180 - acute : acute, v.y);
}

} // namespace

void LightMap::measure(const DrawPass& pass, const SurfaceMap& map, int steps) {
    steps_ = static_cast<float>(steps);
    first_ = tile_at(pass.visible.top_left() * steps_) - Tile{1, 1};
    const Tile size = tile_at(pass.visible.bottom_right() * steps_) - first_ + Tile{3, 3};
    points_ = TileMap<Exposure>(size.x, size.y);
    int drawn = 0;
    for (LightState light : pass.frame.lights) {
        light.reach = std::clamp(light.reach, 0.01F, farthest_light); // a replay may say anything
        light.cone = std::clamp(light.cone, 1.0F, 360.0F);
        if (pass.shows(light.position, light.reach + spill) && ++drawn <= most_lights) {
            add(light, colour_of(pass, light), find_walls(map, light));
        }
    }
    soften({1, 0});
    soften({0, 1});
}

TileBlock LightMap::find_walls(const SurfaceMap& map, const LightState& light) {
    const float range = light.reach + spill;
    const Degrees fan = fan_of(light);
    const int gaps = 2 + static_cast<int>(fan * radians_per_degree * range * steps_);
    depths_.clear();
    Vec2 least = light.position;
    Vec2 most = light.position;
    for (int ray = 0; ray <= gaps; ++ray) {
        const Degrees heading =
            light.heading + fan * (static_cast<float>(ray) / static_cast<float>(gaps) - 0.5F);
        const Vec2 way = direction(heading);
        const auto wall =
            cast_ray(light.position, light.position + way * range, [&](Tile tile) { return map.wall(tile); });
        depths_.push_back(wall ? wall->fraction * range : range);
        const Vec2 end = light.position + way * std::min(depths_.back() + wall_depth, range);
        least = {std::min(least.x, end.x), std::min(least.y, end.y)};
        most = {std::max(most.x, end.x), std::max(most.y, end.y)};
    }
    // A ray lights as far as its neighbours, which are at most a step away.
    return {tile_at(least * steps_) - first_ - Tile{1, 1}, tile_at(most * steps_) - first_ + Tile{2, 2}};
}

void LightMap::add(const LightState& light, Colour colour, TileBlock reached) {
    const float strength = static_cast<float>(colour.a) / 255;
    const Exposure full{1, static_cast<float>(colour.r), static_cast<float>(colour.g),
                        static_cast<float>(colour.b)};
    const bool beam = light.cone < 360;
    const float range = light.reach + std::min(spill, light.reach);
    const Degrees fan = fan_of(light);
    const Vec2 axis = direction(light.heading);
    const float widest = direction(fan / 2).x;
    const auto last_ray = static_cast<float>(depths_.size() - 1);
    const float unshaded = beam ? 0 : std::ranges::min(depths_) + wall_depth / 4;
    const Tile from = reached.first;
    const Tile to = reached.last;
    for (const Tile point :
         TileBlock{{std::max(from.x, 0), std::max(from.y, 0)},
                   {std::min(to.x, points_.width() - 1), std::min(to.y, points_.height() - 1)}}) {
        const Vec2 offset = place_of(point) - light.position;
        const float away = length(offset);
        if (away >= range || (beam && dot(axis, offset) < widest * away)) {
            continue;
        }
        float amount = strength * smooth_ramp(range, range * (beam ? 0.62F : 0.4F), away) *
                       mix(beam ? 2 : 1.6F, 0.55F, away / range);
        if (away < unshaded) {
            points_[point].add(full, amount);
            continue;
        }
        const Degrees off_line = rough_heading_of({dot(axis, offset), cross(axis, offset)});
        const float ray = std::clamp((off_line / fan + 0.5F) * last_ray, 0.0F, last_ray - 0.01F);
        const auto before = static_cast<int>(ray);
        const auto gets_here = [&](int which) {
            return std::clamp((depths_[which] + wall_depth - away) * (1 / (0.75F * wall_depth)), 0.0F, 1.0F);
        };
        amount *= mix(gets_here(before), gets_here(before + 1), ray - static_cast<float>(before));
        if (beam) {
            const float outside = (std::abs(off_line) - light.cone / 2) * radians_per_degree * away;
            amount *= smooth_ramp(0.3F, -0.2F - 0.04F * away, outside);
        }
        points_[point].add(full, amount);
    }
}

/// Blurs along one axis, so that the grid does not show in the edges of shadows.
void LightMap::soften(Tile step) {
    spare_ = points_;
    for (const Tile point : TileBlock{step, Tile{points_.width() - 1, points_.height() - 1} - step}) {
        Exposure& blurred = points_[point];
        blurred.add(spare_[point], -0.5F);
        blurred.add(spare_[point - step], 0.25F);
        blurred.add(spare_[point + step], 0.25F);
    }
}

} // namespace ib::view
