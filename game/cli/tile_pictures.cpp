#include "cli/tile_pictures.hpp"

#include "client/panels/portraits.hpp"
#include "client/platform/graphics/canvas.hpp"

#include <algorithm>

namespace ib::cli {
namespace {

std::vector<std::string> tank_layers(const TankKind& kind, const view::Looks& looks, platform::Atlas& atlas,
                                     bool ally = false) {
    const std::string own = "tanks/" + kind.sprite;
    const std::string stem = std::string(ally ? platform::in_cyan : "") +
                             (atlas.has(own + "_hull") ? own : looks.stand_ins.tank.name);
    return {stem + "_hull", stem + "_turret"};
}

/// Its sprites, lowest first.
std::vector<std::string> layers_of(const tiled::Meaning& thing, const Rules& rules, const view::Looks& looks,
                                   platform::Atlas& atlas) {
    const std::string& kind = thing.kind;
    switch (thing.role) {
    case tiled::Role::player: return tank_layers(rules.player, looks, atlas);
    case tiled::Role::base: return tank_layers(rules.base, looks, atlas);
    case tiled::Role::enemy: return tank_layers(*find_named(rules.enemies, kind), looks, atlas);
    case tiled::Role::ally: return tank_layers(*find_named(rules.enemies, kind), looks, atlas, true);
    case tiled::Role::prop:
        return {client::sprite_for(looks.prop(kind), "props/" + kind, looks.stand_ins.prop, atlas)};
    case tiled::Role::pickup:
        return {client::sprite_for(looks.pickup(kind), "pickups/" + kind, looks.stand_ins.pickup, atlas)};
    default: return {};
    }
}

} // namespace

std::string tile_picture(const tiled::Meaning& thing, const Rules& rules, const view::Looks& looks,
                         platform::Atlas& atlas) {
    const std::vector<std::string> layers = layers_of(thing, rules, looks, atlas);
    if (layers.empty()) {
        return {};
    }
    const auto side = static_cast<int>(thing.size * tiled::tile_pixels);
    platform::Canvas canvas(side, side, platform::transparent);
    platform::Painter painter(canvas, atlas);
    // A hull's sprite has room round it, most of which is cut off.
    const float width = canvas.size().x * (layers.size() > 1 ? 1.15F : 1);
    const float tile = width / std::max(atlas.size_of(layers.front()).x, 0.5F);
    for (const std::string& layer : layers) {
        painter.icon(layer, platform::Rect::around(canvas.size() / 2, atlas.size_of(layer) * tile));
    }
    painter.flush();
    // Blending over nothing has darkened the soft edges.
    for (platform::Colour& pixel : canvas.image().pixels()) {
        for (std::uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
            *channel = static_cast<std::uint8_t>(std::min(255, *channel * 255 / std::max<int>(pixel.a, 1)));
        }
    }
    return png_of(canvas.image());
}

} // namespace ib::cli
