#include "client/screens/editor/parts.hpp"

#include <fmt/core.h>

namespace ib::screens::editing {
namespace {

constexpr float bar_button = 32;
constexpr float bar_gap = 3;
constexpr float group_gap = 10;
constexpr std::size_t problems_shown = 2;

/// An empty name parts two groups.
void show_orders(Gui& gui, Desk& desk, Rect& area, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (name.empty()) {
            cut_left(area, group_gap);
        } else {
            order_button(gui, desk, cut_left(area, bar_button, bar_gap), name);
        }
    }
}

std::string advice_key(const Desk& desk) {
    const editor::Workbench& bench = desk.bench;
    if (bench.pasting()) {
        return "editor_advice.paste";
    }
    if (bench.tool() == Tool::route && desk.chosen() == nullptr) {
        return "editor_advice.route_whose";
    }
    const bool inked = uses_ink(bench.tool());
    if (inked && bench.ink().sort == Ink::Sort::plate) {
        return desk.draft().gates.empty() ? "editor_advice.plate_for_what" : "editor_advice.plate";
    }
    if (inked && bench.ink().sort == Ink::Sort::gate) {
        return "editor_advice.gate";
    }
    if (desk.screen.user().device != platform::Device::mouse) {
        return desk.screen.user().device == platform::Device::pad ? "editor_advice.pad"
                                                                  : "editor_advice.keys";
    }
    return "editor_advice." + std::string(inked ? "draw" : name_of(bench.tool()));
}

/// What is under the cursor, and where; or how large the drag is.
std::string whereabouts(const Desk& desk) {
    if (const std::optional<Tile> size = desk.bench.drag_size()) {
        return fmt::format("{} × {}", size->x, size->y);
    }
    if (!desk.draft().area().contains(desk.cursor)) {
        return "";
    }
    return fmt::format("{}  [{}, {}]", desk.name_of(ink_at(desk.draft(), desk.cursor, desk.bench.wave())),
                       desk.cursor.x, desk.cursor.y);
}

void show_problem(Gui& gui, Desk& desk, Rect box, const Flaw& flaw) {
    const Touch touch = tile_face(gui, box);
    offer_tip(gui, desk, box, {{desk.screen.data().words("editor." + std::string(name_of(flaw.severity)))}},
              flaw.message);
    if (touch.activated) {
        desk.later([&desk, at = flaw.at] {
            desk.sheet = at ? desk.sheet : Sheet::goal;
            if (at) {
                desk.bench.take_tool(Tool::select);
                desk.bench.select(*at);
                desk.cursor = *at;
                desk.viewpoint.reveal(*at);
            }
        });
    }
    Rect inside = padded(box, space::small);
    gui.painter().disc(cut_left(inside, 8, space::small).centre(), 4,
                       flaw.severity == Severity::error ? colours::danger : colours::gold);
    gui.pen().text(inside, flaw.message, small_type.sized(13).elided());
}

void show_problems(Gui& gui, Desk& desk, Rect area) {
    const std::vector<Flaw>& problems = desk.bench.document.problems();
    if (problems.empty()) {
        const Vec2 tick = cut_left(area, 24, space::tight).centre();
        gui.painter().polyline({tick + Vec2{-6, 0}, tick + Vec2{-2, 4}, tick + Vec2{6, -5}}, 2.5F,
                               colours::good);
        gui.pen().text(area, desk.screen.data().words("editor.no_problems"), strong_type.in(colours::good));
        return;
    }
    desk.first_problem = desk.first_problem < problems.size() ? desk.first_problem : 0;
    const std::size_t first = desk.first_problem;
    const std::size_t last = std::min(first + problems_shown, problems.size());
    if (problems.size() > problems_shown) {
        const Rect box = cut_right(area, 76, bar_gap);
        desk.first_problem = tile_face(gui, box).activated ? last : first;
        gui.pen().text(row_of(box.inset(3), 0, 2), fmt::format("{} / {}", last, problems.size()),
                       strong_type.centred().elided());
        gui.pen().chevron(row_of(box, 1, 2).centre(), 90, colours::text, 5);
    }
    for (std::size_t index = first; index < last; ++index) {
        show_problem(gui, desk, row_of(area, static_cast<int>(index - first), problems_shown, 2),
                     problems[index]);
    }
}

} // namespace

void show_bar(Gui& gui, Desk& desk, Rect area) {
    draw_board(gui.pen(), area);
    area = padded(area, 10, (area.height - bar_button) / 2);
    show_orders(gui, desk, area,
                {"leave", "", "new", "open", "save", "save_as", "", "undo", "redo", "", "cut", "copy",
                 "paste", "flip_across", "flip_over"});
    Rect tries = cut_right(area, 236, group_gap);
    Rect views = cut_right(area, 5 * (bar_button + bar_gap));
    show_orders(gui, desk, views, {"grid", "ranges", "zoom_out", "zoom_in", "fit"});
    order_button(gui, desk, cut_left(tries, 124, bar_gap), "bot");
    order_button(gui, desk, tries, "play", true);

    const std::string name = desk.level().name;
    const TextStyle style = type::label.sized(16).elided();
    area = padded(area, space::medium);
    const Rect title =
        Rect::around(area.centre(), {std::min(gui.pen().width(name, style), area.width), area.height});
    gui.pen().text(title, name, style);
    if (desk.unsaved()) {
        gui.painter().disc({title.right() + 9, title.centre().y}, 3.5F, colours::gold);
    }
}

void show_status(Gui& gui, Desk& desk, Rect area) {
    draw_board(gui.pen(), area);
    area = padded(area, space::small, space::tight);
    Rect line = cut_top(area, 24, 2);
    const std::string place = whereabouts(desk);
    gui.pen().text(cut_right(line, std::min(gui.pen().width(place, strong_type), 170.0F), space::medium),
                   place, strong_type.elided());
    gui.pen().text(line, desk.screen.data().words(advice_key(desk)),
                   small_type.sized(13).in(colours::muted).elided());
    show_problems(gui, desk, area);
}

} // namespace ib::screens::editing
