#include "client/view/darkness/light_map.hpp"

#include "base/core/ray.hpp"
#include "client/platform/graphics/pixel_maths.hpp"

namespace ib::view {
namespace {

using platform::held_within;
using platform::lane_count;
using platform::Lanes;
using platform::RealLanes;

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

// Light is measured at four points of a row at once.

RealLanes sizes_of(RealLanes values) {
    return values < 0 ? -values : values;
}

/// As `smooth_ramp` from 0 to 1.
RealLanes smoothed(RealLanes shares) {
    shares = held_within(shares, 0, 1);
    return shares * shares * (3 - 2 * shares);
}

/// Within a twentieth of a degree of `heading_of`, and much quicker.
RealLanes rough_headings_of(RealLanes x, RealLanes y) {
    const RealLanes across = sizes_of(x);
    const RealLanes down = sizes_of(y);
    const RealLanes slope = (down > across ? across : down) / ((down > across ? down : across) + 1e-6F);
    const RealLanes square = slope * slope;
    const RealLanes flat = slope * (57.0296F + square * (square * 4.5458F - 16.5407F));
    const RealLanes acute = down > across ? 90 - flat : flat;
    const RealLanes unsigned_angle = x < 0 ? 180 - acute : acute;
    return y < 0 ? -unsigned_angle : unsigned_angle;
}

/// The share of a light that gets so far past the walls. `ways` go from 0 to 1 across its fan of rays.
RealLanes past_walls(std::span<const float> depths, RealLanes ways, RealLanes away) {
    const auto last_ray = static_cast<float>(depths.size() - 1);
    const RealLanes ray = held_within(ways * last_ray, 0, last_ray - 0.01F);
    const Lanes before = platform::truncated(ray);
    const auto gets_here = [&](Lanes rays) {
        const RealLanes depth{depths[rays[0]], depths[rays[1]], depths[rays[2]], depths[rays[3]]};
        return held_within((depth + wall_depth - away) * (1 / (0.75F * wall_depth)), 0, 1);
    };
    const RealLanes first = gets_here(before);
    return first + (gets_here(before + 1) - first) * (ray - __builtin_convertvector(before, RealLanes));
}

bool any_of(Lanes truths) {
    return (truths[0] | truths[1] | truths[2] | truths[3]) != 0;
}

void add_to(Exposure& exposure, RealLanes more) {
    exposure = std::bit_cast<Exposure>(std::bit_cast<RealLanes>(exposure) + more);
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
    const RealLanes full{1, static_cast<float>(colour.r), static_cast<float>(colour.g),
                         static_cast<float>(colour.b)};
    const bool beam = light.cone < 360;
    const float range = light.reach + std::min(spill, light.reach);
    const float per_tile = 1 / range;
    const float fading = 1 / (beam ? 0.38F : 0.6F); // over so much of its range
    const float at_source = beam ? 2 : 1.6F;
    const float per_degree = 1 / fan_of(light);
    const Vec2 axis = direction(light.heading);
    const float widest = beam ? direction(fan_of(light) / 2).x : -2;
    const float unshaded = beam ? 0 : std::ranges::min(depths_) + wall_depth / 4;
    const RealLanes lead = platform::real_lane_numbers / steps_;
    const auto amounts_from = [&](Tile point) {
        const Vec2 offset = place_of(point) - light.position;
        const RealLanes across = offset.x + lead;
        const RealLanes square = across * across + offset.y * offset.y;
        const RealLanes away{std::sqrt(square[0]), std::sqrt(square[1]), std::sqrt(square[2]),
                             std::sqrt(square[3])};
        const RealLanes ahead = axis.x * across + axis.y * offset.y;
        const Lanes inside = (away < range) & (ahead >= widest * away);
        if (!any_of(inside)) {
            return RealLanes{};
        }
        const RealLanes share = away * per_tile;
        RealLanes amounts =
            strength * smoothed((1 - share) * fading) * (at_source + (0.55F - at_source) * share);
        if (any_of(away >= unshaded)) {
            const RealLanes off_line = rough_headings_of(ahead, axis.x * offset.y - axis.y * across);
            amounts *= past_walls(depths_, off_line * per_degree + 0.5F, away);
            if (beam) {
                const RealLanes outside = (sizes_of(off_line) - light.cone / 2) * radians_per_degree * away;
                amounts *= smoothed((0.3F - outside) / (0.5F + 0.04F * away));
            }
        }
        return inside ? amounts : RealLanes{};
    };
    const int right = std::min(reached.last.x + 1, points_.width());
    const int bottom = std::min(reached.last.y + 1, points_.height());
    for (int y = std::max(reached.first.y, 0); y < bottom; ++y) {
        for (int x = std::max(reached.first.x, 0); x < right; x += lane_count) {
            const RealLanes amounts = amounts_from({x, y});
            for (int lane = 0, count = any_of(amounts > 0) ? std::min(lane_count, right - x) : 0;
                 lane < count; ++lane) {
                add_to(points_[{x + lane, y}], full * amounts[lane]);
            }
        }
    }
}

/// Blurs along one axis, so that the grid does not show in the edges of shadows.
void LightMap::soften(Tile step) {
    spare_ = points_;
    const auto was = [&](Tile point) { return std::bit_cast<RealLanes>(spare_[point]); };
    for (int y = step.y; y < points_.height() - step.y; ++y) {
        for (int x = step.x; x < points_.width() - step.x; ++x) {
            const Tile point{x, y};
            points_[point] =
                std::bit_cast<Exposure>(was(point) * 0.5F + (was(point - step) + was(point + step)) * 0.25F);
        }
    }
}

} // namespace ib::view
