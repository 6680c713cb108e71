#include "client/screens/editor/likeness.hpp"
#include "client/screens/editor/parts.hpp"

namespace ib::screens::editing {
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
    Desk& desk = panel.desk;
    panel.caption(panel.words(caption));
    show_cells(panel, inks.size(), [&](std::size_t index, Rect box) {
        const Ink& ink = inks[index];
        if (tile_face(panel.gui, box, ink == desk.bench.ink()).activated) {
            desk.later([&desk, ink] { desk.bench.take_ink(ink); });
        }
        draw_ink(panel.gui.pen(), desk, ink, Rect::around(box.centre(), {cell_side - 6, cell_side - 6}));
        std::vector<Span> title{{desk.name_of(ink) + "  "}};
        if (ink.sort == Ink::Sort::terrain && index < 9 &&
            desk.screen.user().device != platform::Device::pad) {
            title.push_back({std::to_string(index + 1), true});
        }
        offer_tip(panel.gui, desk, box, std::move(title), about(ink, panel.words));
    });
}

/// Not the parts of bosses, nor their later phases.
std::vector<Ink> enemy_inks(const Rules& rules) {
    std::vector<Ink> inks;
    for (const TankKind& kind : rules.enemies) {
        const bool belongs_to_another = std::ranges::any_of(rules.enemies, [&](const TankKind& other) {
            return other.next_phase == kind.name ||
                   std::ranges::count(other.parts, kind.name, &Part::kind) > 0;
        });
        if (kind.letter != 0 || !(belongs_to_another || kind.sprite.starts_with("pod_"))) {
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
    editor::Workbench& bench = panel.desk.bench;
    show_cells(panel, tools.size(),
               [&](std::size_t index, Rect box) { order_button(panel.gui, panel.desk, box, tools[index]); });

    const Words& words = panel.words;
    const auto step_mirror = [&bench](int step) { bench.mirror = cycled(bench.mirror, step); };
    panel.stepper(words("editor_order.mirror"), words("editor_value." + std::string(name_of(bench.mirror))),
                  step_mirror, bench.mirror != editor::Mirror::none);
    panel.tip(title_of(order_named("mirror"), panel.desk.screen), words("editor_help.mirror"));
    panel.stepper(
        words("editor_order.brush_size"), std::to_string(bench.brush_size),
        [&bench](int step) {
            bench.brush_size = std::clamp(bench.brush_size + step, 1, editor::largest_brush);
        },
        bench.brush_size > 1);
    panel.tip(title_of(order_named("brush_size"), panel.desk.screen));
}

} // namespace

void show_palette(Gui& gui, Desk& desk, Rect area, Scroll& scroll) {
    using enum Ink::Sort;
    draw_board(gui.pen(), area);
    const Rules& rules = *desk.draft().rules;
    Panel panel(gui, desk, padded(area, 10, 8), scroll);
    show_tools(panel);
    show_inks(panel, "editor.terrain", terrain_inks(rules));
    show_inks(panel, "editor.enemies", enemy_inks(rules));
    show_inks(panel, "editor.items", item_inks(rules));
    show_inks(panel, "editor.places", {{player}, {landmark}, {gate}, {plate}, {interest}});
    panel.finish();
}

} // namespace ib::screens::editing
