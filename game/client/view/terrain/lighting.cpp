#include "client/view/terrain/lighting.hpp"

#include "client/view/terrain/bake_job.hpp"

namespace ib::view {
namespace {

constexpr int lamp_radius = 4;
/// Where lamps are brightest, the ground is a little lighter than by day.
constexpr float brightest = 1.15F;

Light::Channels shares_of(Colour colour) {
    return {static_cast<float>(colour.r) / 255, static_cast<float>(colour.g) / 255,
            static_cast<float>(colour.b) / 255};
}

float opacity_of(Colour colour) {
    return static_cast<float>(colour.a) / 255;
}

} // namespace

bool has_lamp(const SurfaceMap& map, Tile tile) {
    // Nine tiles apart along any straight wall.
    const auto open = [&](Tile step) { return !is_wall(map.originally(tile + step)); };
    return (tile.x + 4 * tile.y) % 9 == 0 && map.originally(tile) == Surface::steel &&
           map.at(tile) == Surface::steel && (open({0, 1}) || open({0, -1}) || open({1, 0}) || open({-1, 0}));
}

Lighting::Lighting(const WorldLook& look, const SurfaceMap& map, std::span<const PlacedLandmark> landmarks,
                   Box tiles)
    : look_(look), map_size_(corner_of({map.surfaces().width(), map.surfaces().height()})) {
    if (look.lamps.a > 0) {
        for_each_in(grown(tiles, lamp_radius), [&](Tile tile) {
            if (has_lamp(map, tile)) {
                lamps_.push_back({centre_of(tile), lamp_radius, look.lamps});
            }
        });
    }
    for (const PlacedLandmark& landmark : landmarks) {
        if (landmark.look.glow.a > 0 &&
            rect_of(tiles).inset(-landmark.look.glow_radius).contains(landmark.centre)) {
            lamps_.push_back({landmark.centre, landmark.look.glow_radius, landmark.look.glow});
        }
    }
}

Light Lighting::at(Vec2 point) const {
    const Vec2 turned = off_grid(point);
    const float billow = noise(turned * 0.42F, 71);
    const float across =
        (point.x + point.y) / (map_size_.x + map_size_.y) + (noise(turned * 0.13F, 73) - 0.5F) * 0.3F;
    const Light::Channels sky = shares_of(mix(look_.light, look_.far_light, smooth_ramp(0.1F, 0.9F, across)));
    const float cloud =
        look_.clouds * smooth_ramp(0.45F, 0.65F, noise(turned * 0.16F, 70) * 0.8F + billow * 0.2F);
    const float mist =
        opacity_of(look_.mist) *
        smooth_ramp(0.25F, 0.85F,
                    noise({point.x * 0.11F, point.y * 0.38F + point.x * 0.06F}, 72) * 0.75F + billow * 0.25F);

    Light light;
    constexpr Light::Channels cloud_shadow{0.22F, 0.19F, 0.12F};
    for (std::size_t channel = 0; channel < sky.size(); ++channel) {
        light.gain[channel] = sky[channel] * (1 - cloud * cloud_shadow[channel]);
    }
    for (const Lamp& lamp : lamps_) {
        const float share = opacity_of(lamp.colour) *
                            smooth_ramp(lamp.radius, -0.15F * lamp.radius, distance(point, lamp.at));
        const Light::Channels colour = shares_of(lamp.colour);
        for (std::size_t channel = 0; channel < sky.size(); ++channel) {
            light.gain[channel] = ib::mix(light.gain[channel], colour[channel] * brightest, share);
        }
    }
    const Light::Channels mist_colour = shares_of(look_.mist);
    for (std::size_t channel = 0; channel < sky.size(); ++channel) {
        light.haze[channel] = 255 * mist * mist_colour[channel] * light.gain[channel];
        light.gain[channel] *= 1 - mist;
    }
    return light;
}

void bake_light(const BakeJob& job, const Lighting& lighting) {
    // Measured on a coarse grid, and blended.
    constexpr int steps = 3;
    const int pixels = job.pixels_per_tile();
    const auto node = [&](int x, int y) { return lighting.at(corner_of({x, y}) / steps); };
    for_each_in({0, 0, job.tiles.width() * steps, job.tiles.height() * steps}, [&](Tile patch) {
        const auto [x, y] = patch + Tile{job.tiles.left * steps, job.tiles.top * steps};
        const std::array corners{node(x, y), node(x + 1, y), node(x, y + 1), node(x + 1, y + 1)};
        const Box box{job.pixels.left + patch.x * pixels / steps, job.pixels.top + patch.y * pixels / steps,
                      job.pixels.left + (patch.x + 1) * pixels / steps,
                      job.pixels.top + (patch.y + 1) * pixels / steps};
        const Vec2 size = rect_of(box).size();
        for (int row = box.top; row < box.bottom; ++row) {
            const float down = static_cast<float>(row - box.top) / size.y;
            const Light left = between(corners[0], corners[2], down);
            const Light right = between(corners[1], corners[3], down);
            Colour* const line = &job.image.at(box.left, row);
            for (int column = 0; column < box.width(); ++column) {
                line[column] = between(left, right, static_cast<float>(column) / size.x).on(line[column]);
            }
        }
    });
    if (job.look.lamps.a == 0) {
        return;
    }
    for_each_in(job.tiles, [&](Tile tile) {
        if (has_lamp(job.map, tile) && !job.has_landmark(Surface::steel, tile)) {
            job.put("terrain/lamp", {centre_of(tile) - Vec2{0, 0.12F}});
        }
    });
}

} // namespace ib::view
