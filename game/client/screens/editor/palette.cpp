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
    case Ink::Sort::start:
        draw_tank(pen, looks, rules.player, box);
        painter.ring(box.centre(), box.width / 2, 1.5F, colours::accent);
        break;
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
    case Ink::Sort::lone_switch:
        pen.painter().icon("marks/switch_up", box.inset(box.width / 10));
        pen.painter().ring(box.centre(), box.width / 2, 1.5F, cause_colour);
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
void show_cells(Panel& panel, std::size_t count, int columns, Show show) {
    for (std::size_t first = 0; first < count; first += columns) {
        const std::optional<Rect> row = panel.row(cell_side);
        for (int column = 0; row && column < columns && first + column < count; ++column) {
            show(first + column, column_of(*row, column, columns, cell_gap));
        }
    }
}

/// The way that it carries or blows, if it does.
std::optional<Way> flow_of(const Ink& ink, const Rules& rules) {
    const Flow flow = ink.sort == Ink::Sort::terrain ? find_named(rules.terrain, ink.kind)->flow : Flow{};
    return flow.carry != 0 || flow.wind != 0 ? std::optional(flow.towards) : std::nullopt;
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
    if (!inks.empty()) {
        panel.caption(panel.words(caption));
    }
    const std::vector<Ink> numbered = terrain_inks(*state.draft().rules);
    const auto flow = [&](const Ink& ink) { return flow_of(ink, *state.draft().rules); };
    // What flows comes in fours, one for each way.
    show_cells(
        panel, inks.size(), !inks.empty() && flow(inks.front()) ? 4 : palette_columns,
        [&](std::size_t index, Rect box) {
            const Ink& ink = inks[index];
            if (tile_face(panel.gui, box, ink == state.editor.ink()).activated) {
                state.later([&state, ink] { state.editor.take_ink(ink); });
            }
            draw_ink(panel.gui.pen(), state, ink, Rect::around(box.centre(), {cell_side - 6, cell_side - 6}));
            if (const std::optional<Way> way = flow(ink)) {
                const Vec2 corner = box.bottom_right() - Vec2{9, 9};
                panel.gui.painter().disc(corner, 7.5F, colours::night);
                panel.gui.pen().chevron(corner, heading_of(corner_of(step_of(*way))), colours::text, 3.5F);
            }
            std::vector<Span> title{{state.name_of(ink) + "  "}};
            const auto number = std::ranges::find(numbered, ink) - numbered.begin();
            if (ink.sort == Ink::Sort::terrain && number < 9 && state.device() != platform::Device::pad) {
                title.push_back({std::to_string(number + 1), true});
            }
            offer_tip(panel.gui, state, box, std::move(title), about(ink, panel.words));
        });
}

/// Under two captions: those of which `apart` holds come second.
void show_parted(Panel& panel, std::vector<Ink> inks, std::string_view first, std::string_view second,
                 const std::function<bool(const Ink&)>& apart) {
    std::vector<Ink> others;
    std::ranges::copy_if(inks, std::back_inserter(others), apart);
    std::erase_if(inks, apart);
    show_inks(panel, first, inks);
    show_inks(panel, second, others);
}

void show_shelf(Panel& panel) {
    using enum Ink::Sort;
    const Rules& rules = *panel.state.draft().rules;
    if (panel.state.shelf == Shelf::terrain) {
        show_parted(panel, terrain_inks(rules), "editor.ground", "editor.flows",
                    [&](const Ink& ink) { return flow_of(ink, rules).has_value(); });
    } else if (panel.state.shelf == Shelf::tanks) {
        show_parted(panel, thing_inks(rules, enemy), "editor.enemies", "editor.bosses",
                    [&](const Ink& ink) { return find_named(rules.enemies, ink.kind)->boss; });
    } else {
        show_inks(panel, "editor.props", thing_inks(rules, prop));
        show_inks(panel, "editor.pickups", thing_inks(rules, pickup));
        show_inks(panel, "editor.places",
                  {{player}, {start}, {site}, {gate}, {plate}, {lone_switch}, {interest}});
    }
}

void show_tools(Panel& panel) {
    constexpr auto tools =
        name_list("select", "brush", "line", "rectangle", "frame", "fill", "eraser", "route", "pick", "hand");
    editor::LevelEditor& editor = panel.state.editor;
    show_cells(panel, tools.size(), palette_columns, [&](std::size_t index, Rect box) {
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
    draw_backing(gui.pen(), area);
    Panel panel(gui, state, padded(area, 10, 8), scroll);
    show_tools(panel);
    if (std::optional<Rect> row = panel.row(32)) {
        const std::optional<int> shelf = show_tabs(gui, state, cut_bottom(*row, 27), "shelf_",
                                                   names_of(Shelf{}), static_cast<int>(state.shelf));
        state.shelf = shelf ? static_cast<Shelf>(*shelf) : state.shelf;
    }
    show_shelf(panel);
    panel.finish();
}

} // namespace ib::client::editing
