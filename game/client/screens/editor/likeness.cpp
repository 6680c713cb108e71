#include "client/screens/editor/likeness.hpp"

#include "client/panels/portraits.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "client/view/battle_view.hpp"

#include <fmt/core.h>

namespace ib::screens::editing {
namespace {

/// One tile amid floor, as the battle's own view draws it in this level's world.
void draw_swatch(Pen& pen, const Desk& desk, Surface surface, Rect box) {
    platform::Atlas& atlas = pen.painter().atlas();
    const int side = std::max(8, static_cast<int>(box.width * pen.scale()));
    const std::string key = fmt::format("swatch {} {} {}", desk.level().world, name_of(surface), side);
    if (!atlas.find(key)) {
        Scene scene{.world = desk.level().world, .surfaces = TileMap<Surface>(7, 7)};
        constexpr Tile middle{3, 3};
        scene.surfaces[middle] = surface;
        platform::Canvas canvas(side, side);
        const float scale = std::floor(static_cast<float>(side) * 0.82F);
        view::BattleView view(desk.screen.data().looks, scene);
        const Vec2 origin = canvas.size() / 2 - centre_of(middle) * scale;
        view.camera().pin({{std::round(origin.x), std::round(origin.y)}, scale});
        platform::Painter painter(canvas, atlas);
        view.draw(painter);
        atlas.add(key, canvas.image());
    }
    pen.painter().sprite(atlas.find(key), box);
}

void draw_tank(Pen& pen, const TankKind& kind, Rect box) {
    const bool has_art = pen.painter().atlas().has("tanks/" + kind.sprite + "_hull");
    draw_tank_portrait(pen.painter(), box.inset(-box.width / 12), has_art ? kind.sprite : "gunner");
}

void draw_either(Pen& pen, const std::string& sprite, std::string_view otherwise, Rect box) {
    pen.painter().icon(pen.painter().atlas().has(sprite) ? sprite : otherwise, box);
}

} // namespace

void draw_ink(Pen& pen, const Desk& desk, const Ink& ink, Rect box) {
    const Rules& rules = *desk.draft().rules;
    switch (ink.sort) {
    case Ink::Sort::terrain: draw_swatch(pen, desk, find_named(rules.terrain, ink.kind)->surface, box); break;
    case Ink::Sort::gate: draw_swatch(pen, desk, Surface::gate, box); break;
    case Ink::Sort::enemy: draw_tank(pen, *find_named(rules.enemies, ink.kind), box); break;
    case Ink::Sort::player: draw_tank(pen, rules.player, box); break;
    case Ink::Sort::prop: draw_either(pen, "props/" + ink.kind, "props/crate", box); break;
    case Ink::Sort::pickup: draw_either(pen, "pickups/" + ink.kind, "pickups/swarm", box); break;
    case Ink::Sort::plate: pen.painter().icon("marks/switch_up", box); break;
    case Ink::Sort::interest:
        pen.painter().icon("editor/interest", box.inset(box.width / 8), 0, colours::gold);
        break;
    case Ink::Sort::eraser: break;
    case Ink::Sort::landmark:
        site_of(desk.level().objective.goal) == Site::base ? draw_tank(pen, rules.base, box)
                                                           : pen.painter().icon("marks/exit", box);
        break;
    }
}

} // namespace ib::screens::editing
