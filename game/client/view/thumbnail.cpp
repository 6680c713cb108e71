#include "client/view/thumbnail.hpp"

#include "client/view/curves.hpp"
#include "client/view/draw_pass.hpp"
#include "client/view/terrain/lighting.hpp"
#include "client/view/terrain/overlay.hpp"
#include "client/view/terrain/workings.hpp"

#include <array>

namespace ib::view {
namespace {

/// Open ground, whose pools and thickets have their corners rounded off.
Colour ground_at(const WorldLook& look, const TileMap<Surface>& map, Vec2 point) {
    const Surface own = map[tile_at(point)];
    const Vec2 within = point - centre_of(tile_at(point));
    const auto beside = [&](Tile step) {
        const Surface there = map.value_or(tile_at(point) + step, Surface::steel);
        return is_wall(there) ? own : there;
    };
    const Tile across{within.x < 0 ? -1 : 1, 0};
    const Tile down{0, within.y < 0 ? -1 : 1};
    // Where two surfaces meet in a chequer, neither gives way.
    const bool cut_off = length_squared(within) > 0.25F && beside(across) == beside(down) &&
                         beside(across + down) == beside(across);
    const Surface surface = cut_off ? beside(across) : own;
    const float mottle = noise(point * (surface == Surface::bush ? 2.4F : 0.35F), 60);
    return surface == Surface::floor ? mix(look.ground_dark, look.ground_light, mottle)
                                     : lightened(plan_colour(look, surface), (mottle - 0.5F) * 0.24F);
}

/// With a dark front on each wall, and a shadow.
Colour plan_at(const WorldLook& look, const TileMap<Surface>& map, Vec2 point) {
    const auto surface_at = [&](Vec2 at) { return map.value_or(tile_at(at), Surface::steel); };
    const Surface surface = surface_at(point);
    const Colour colour = is_wall(surface) ? plan_colour(look, surface) : ground_at(look, map, point);
    if (!map.contains(tile_at(point))) {
        return mix(colour, ink, 0.5F);
    }
    if (is_wall(surface)) {
        return is_wall(surface_at(point + Vec2{0, 0.3F})) ? colour : mix(colour, ink, 0.5F);
    }
    const bool shaded =
        is_wall(surface_at(point - shadow_fall)) || is_wall(surface_at(point - shadow_fall / 3));
    return shaded ? mix(colour, {look.shadow.r, look.shadow.g, look.shadow.b}, 0.3F) : colour;
}

void draw_pin(platform::Image& image, Vec2 centre, float radius, Colour colour) {
    for_each_in(overlap(image.box(), box_round(Rect::around(centre, {radius, radius}).inset(-radius - 2))),
                [&](Tile pixel) {
                    const float inside = radius - distance(centre_of(pixel), centre);
                    Colour& under = image.at(pixel);
                    under = mix(mix(under, ink, (inside + 1.4F) * 0.8F), colour, inside + 0.5F);
                });
}

platform::Transform fitted(const TileMap<Surface>& map, Vec2 pixels) {
    const Vec2 tiles = corner_of({std::max(map.width(), 1), std::max(map.height(), 1)});
    const float scale = std::min(pixels.x / tiles.x, pixels.y / tiles.y);
    return {(pixels - tiles * scale) / 2, scale};
}

} // namespace

platform::Image map_plan(const Looks& looks, const WorldLook& look, const SurfaceMap& ground, int width,
                         int height) {
    const TileMap<Surface>& map = ground.surfaces();
    platform::Image image(width, height);
    const platform::Transform place = fitted(map, image.size());
    for_each_in(image.box(), [&](Tile pixel) {
        // Two samples on a slant smooth both upright and level edges.
        image.at(pixel) =
            mix(plan_at(look, map, place.from_pixels(corner_of(pixel) + Vec2{0.25F, 0.25F})),
                plan_at(look, map, place.from_pixels(corner_of(pixel) + Vec2{0.75F, 0.75F})), 0.5F);
        image.at(pixel) =
            with_workings(image.at(pixel), looks, ground, tile_at(place.from_pixels(centre_of(pixel))));
    });
    return image;
}

platform::Image thumbnail(const Looks& looks, const Scene& scene, platform::Atlas& atlas, int width,
                          int height, std::span<const TankMarker> pins) {
    const WorldLook look = looks.of(scene);
    const SurfaceMap map(scene);
    platform::Image image = map_plan(looks, look, map, width, height);
    const platform::Transform place = fitted(scene.surfaces, image.size());
    const Box tiles{0, 0, scene.surfaces.width(), scene.surfaces.height()};
    const std::vector<PlacedLandmark> landmarks = place_landmarks(looks, scene.dressing.landmarks, atlas);
    std::array<Overlay, names_of(Surface{}).size()> overlays;
    for (std::size_t surface = 0; surface < overlays.size(); ++surface) {
        Painter painter(overlays[surface] = Overlay(image.box()), atlas);
        painter.set_transform(place);
        draw_landmarks(painter, landmarks, static_cast<Surface>(surface), rect_of(tiles));
    }
    // The light changes slowly, and is costly, so a few pixels each way share one measure of it.
    constexpr int share = 3;
    for_each_in({0, 0, width / share + 1, height / share + 1}, [&](Tile patch) {
        const Vec2 point = place.from_pixels(centre_of(patch) * share);
        const Light light = Lighting(look, map, landmarks, box_of(tile_at(point))).at(point);
        const Box pixels{patch.x * share, patch.y * share, (patch.x + 1) * share, (patch.y + 1) * share};
        for_each_in(overlap(pixels, image.box()), [&](Tile pixel) {
            const Surface surface = map.at(tile_at(place.from_pixels(centre_of(pixel))));
            image.at(pixel) = light.on(
                seen_through(overlays[static_cast<std::size_t>(surface)].at(pixel), image.at(pixel)));
        });
    });
    for (const TankMarker& pin : pins) {
        const float radius = std::max(place.scale * 0.45F, 1.3F) * (pin.team == Team::friendly ? 1.3F : 1);
        draw_pin(image, place.to_pixels(pin.at), radius, looks.signals(Palette::standard).of(pin.team));
    }
    return image;
}

platform::Image tile_plan(const Looks& looks, const Scene& scene) {
    std::array<Colour, names_of(Surface{}).size()> colours;
    for (std::size_t surface = 0; surface < colours.size(); ++surface) {
        colours[surface] = plan_colour(looks.of(scene), static_cast<Surface>(surface));
    }
    platform::Image image(scene.surfaces.width(), scene.surfaces.height());
    const SurfaceMap map(scene);
    scene.surfaces.for_each_tile([&](Tile tile) {
        image.at(tile) = with_workings(colours[static_cast<std::size_t>(map.at(tile))], looks, map, tile);
    });
    return image;
}

} // namespace ib::view
