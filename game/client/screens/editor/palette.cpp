#include "client/panels/portraits.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "client/screens/editor/parts.hpp"
#include "client/view/battle_view.hpp"
#include "rules/sim/snapshot.hpp"

#include <fmt/format.h>

#include <ranges>

namespace ib::client::editing {
namespace {

/// One tile amid floor, as the battle's own view draws it in this level's world.
void draw_swatch(Pen& pen, const EditorState& state, std::string_view terrain, Rect box) {
    platform::Atlas& atlas = pen.painter().atlas();
    const int side = std::max(8, static_cast<int>(box.width * pen.scale()));
    const Dressing dressing{state.level().dressing.choices};
    const std::string key = fmt::format("swatch {} {} {} {}", state.level().world,
                                        fmt::join(dressing.choices | std::views::values, " "), terrain, side);
    if (!atlas.find(key)) {
        const Rules& rules = *state.draft().rules;
        Level sample{.world = state.level().world,
                     .dressing = dressing,
                     .terrain = {7, 7, terrain_id(rules, "floor")}};
        constexpr Tile middle{3, 3};
        sample.terrain[middle] = terrain_id(rules, terrain);
        const Scene scene = sim::scene_of(rules, sample);
        platform::Canvas canvas(side, side);
        const float scale = std::floor(static_cast<float>(side) * 0.82F);
        view::BattleView view(state.screen.data().looks, scene);
        const Vec2 origin = canvas.size() / 2 - centre_of(middle) * scale;
        view.camera().pin({{std::round(origin.x), std::round(origin.y)}, scale});
        platform::Painter painter(canvas, atlas);
        view.draw(painter);
        atlas.add(key, canvas.image());
    }
    pen.painter().sprite(atlas.find(key), box);
}

void draw_tank(Pen& pen, const view::Looks& looks, const TankKind& kind, Rect box) {
    const bool has_art = pen.painter().atlas().has("tanks/" + kind.sprite + "_hull");
    const std::string stand_in = std::filesystem::path(looks.stand_ins.tank.name).filename().string();
    draw_tank_portrait(pen.painter(), box.inset(-box.width / 12), has_art ? kind.sprite : stand_in);
}

} // namespace

void draw_ink(Pen& pen, const EditorState& state, const Ink& ink, Rect box) {
    const Rules& rules = *state.draft().rules;
    const view::Looks& looks = state.screen.data().looks;
    platform::Painter& painter = pen.painter();
    switch (ink.sort) {
    case Ink::Sort::terrain: draw_swatch(pen, state, ink.kind, box); break;
    case Ink::Sort::gate: draw_swatch(pen, state, "gate", box); break;
    case Ink::Sort::enemy: draw_tank(pen, looks, *find_named(rules.enemies, ink.kind), box); break;
    case Ink::Sort::player: draw_tank(pen, looks, rules.player, box); break;
    case Ink::Sort::prop:
        painter.icon(
            sprite_for(looks.prop(ink.kind), "props/" + ink.kind, looks.stand_ins.prop, painter.atlas()),
            box);
        break;
    case Ink::Sort::pickup:
        painter.icon(sprite_for(looks.pickup(ink.kind), "pickups/" + ink.kind, looks.stand_ins.pickup,
                                painter.atlas()),
                     box);
        break;
    case Ink::Sort::plate: pen.painter().icon("marks/switch_up", box); break;
    case Ink::Sort::interest:
        pen.painter().icon("editor/interest", box.inset(box.width / 8), 0, colours::gold);
        break;
    case Ink::Sort::eraser: break;
    case Ink::Sort::site:
        site_of(state.level().objective.goal) == Site::base ? draw_tank(pen, looks, rules.base, box)
                                                            : pen.painter().icon("marks/exit", box);
        break;
    }
}

namespace {

constexpr int palette_columns = 5;
constexpr float cell_side = 36;
constexpr float cell_gap = 3;

/// Calls `show(index, box)` for each of `count` cells that is in sight.
template <class Show>
void show_cells(Panel& panel, std::size_t count, Show show) {
    for (std::size_t first = 0; first < count; first += palette_columns) {
        const std::optional<Rect> row = panel.row(cell_side);
        for (int column = 0; row && column < palette_columns && first + column < count; ++column) {
            show(first + column, column_of(*row, column, palette_columns, cell_gap));
        }
    }
}

std::string about(const Ink& ink, const Words& words) {
    switch (ink.sort) {
    case Ink::Sort::enemy: return words.phrase_or("trait." + ink.kind, "");
    case Ink::Sort::pickup: return words.phrase_or("effect." + ink.kind, "");
    default:
        return words.phrase_or(
            "editor_help." + (ink.kind.empty() ? std::string(name_of(ink.sort)) : ink.kind), "");
    }
}

void show_inks(Panel& panel, std::string_view caption, const std::vector<Ink>& inks) {
    EditorState& state = panel.state;
    panel.caption(panel.words(caption));
    show_cells(panel, inks.size(), [&](std::size_t index, Rect box) {
        const Ink& ink = inks[index];
        if (tile_face(panel.gui, box, ink == state.editor.ink()).activated) {
            state.later([&state, ink] { state.editor.take_ink(ink); });
        }
        draw_ink(panel.gui.pen(), state, ink, Rect::around(box.centre(), {cell_side - 6, cell_side - 6}));
        std::vector<Span> title{{state.name_of(ink) + "  "}};
        if (ink.sort == Ink::Sort::terrain && index < 9 && state.device() != platform::Device::pad) {
            title.push_back({std::to_string(index + 1), true});
        }
        offer_tip(panel.gui, state, box, std::move(title), about(ink, panel.words));
    });
}

std::vector<Ink> enemy_inks(const Rules& rules) {
    std::vector<Ink> inks;
    for (const TankKind& kind : rules.enemies) {
        if (stands_alone(kind, rules)) {
            inks.push_back({Ink::Sort::enemy, kind.name});
        }
    }
    return inks;
}

std::vector<Ink> item_inks(const Rules& rules) {
    std::vector<Ink> inks;
    for (const PropKind& kind : rules.props) {
        if (kind.letter != 0 || kind.name != "wreck") {
            inks.push_back({Ink::Sort::prop, kind.name});
        }
    }
    for (const PickupKind& kind : rules.pickups) {
        inks.push_back({Ink::Sort::pickup, kind.name});
    }
    return inks;
}

void show_tools(Panel& panel) {
    constexpr auto tools =
        name_list("select", "brush", "line", "rectangle", "frame", "fill", "eraser", "route", "pick", "hand");
    editor::LevelEditor& editor = panel.state.editor;
    show_cells(panel, tools.size(), [&](std::size_t index, Rect box) {
        action_button(panel.gui, panel.state, box, tools[index]);
    });

    const Words& words = panel.words;
    const auto step_mirror = [&editor](int step) { editor.mirror = cycled(editor.mirror, step); };
    panel.stepper(words("editor_order.mirror"), words("editor_value." + std::string(name_of(editor.mirror))),
                  step_mirror, editor.mirror != editor::Mirror::none);
    panel.tip(title_of(action_named("mirror"), panel.state.screen), words("editor_help.mirror"));
    panel.stepper(
        words("editor_order.brush_size"), std::to_string(editor.brush_size),
        [&editor](int step) {
            editor.brush_size = std::clamp(editor.brush_size + step, 1, editor::largest_brush);
        },
        editor.brush_size > 1);
    panel.tip(title_of(action_named("brush_size"), panel.state.screen));
}

} // namespace

void show_palette(Gui& gui, EditorState& state, Rect area, Scroll& scroll) {
    using enum Ink::Sort;
    draw_board(gui.pen(), area);
    const Rules& rules = *state.draft().rules;
    Panel panel(gui, state, padded(area, 10, 8), scroll);
    show_tools(panel);
    show_inks(panel, "editor.terrain", terrain_inks(rules));
    show_inks(panel, "editor.enemies", enemy_inks(rules));
    show_inks(panel, "editor.items", item_inks(rules));
    show_inks(panel, "editor.places", {{player}, {site}, {gate}, {plate}, {interest}});
    panel.finish();
}

} // namespace ib::client::editing
