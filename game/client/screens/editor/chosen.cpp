#include "client/screens/editor/key_rows.hpp"
#include "client/screens/editor/likeness.hpp"
#include "client/screens/editor/parts.hpp"

namespace ib::screens::editing {
namespace {

void show_tank(Panel& panel, const editor::Thing& thing, const EnemyPlacement& tank) {
    Desk& desk = panel.desk;
    const Words& words = panel.words;
    const std::size_t index = desk.bench.selected()->index;
    const KeyRows rows{panel, thing.table,
                       [index](Draft& draft) -> editor::Node& { return draft.things[index].table; }};
    const std::vector<editor::Stat> stats = editor::stats_of(*tank.kind, *desk.draft().rules);
    rows.stats(stats, {"health", "speed", "attack_range", "awareness_range"});
    rows.number("facing", tank.facing, {-360, 360}, 45);
    rows.flag("marked", tank.marked);
    rows.flag("alert", tank.alert);
    rows.flag("raider", tank.raider);

    panel.caption(words("editor_order.route"));
    panel.action(
        words("editor.draw_route"), [&desk] { desk.bench.take_tool(Tool::route); },
        desk.bench.tool() == Tool::route,
        words("editor.points", {{"count", static_cast<int>(thing.route.size())}}));
    if (!thing.route.empty()) {
        rows.stats(stats, {"loops_route"});
        panel.action(words("editor.clear_route"), [&desk, index] {
            desk.bench.edit([index](Draft& draft) { draft.things[index].route.clear(); });
        });
    }
    panel.caption(words("editor.more_stats"));
    rows.stats(stats,
               {"gun", "launcher", "drop", "turret_rate", "keep_range", "aim_error", "ignores_player"});
}

} // namespace

void show_chosen(Panel& panel) {
    Desk& desk = panel.desk;
    const editor::Thing* thing = desk.chosen();
    if (thing == nullptr) {
        panel.remark(panel.words("editor_help.chosen"));
        return;
    }
    if (std::optional<Rect> head = panel.row(40)) {
        const Ink ink = ink_at(desk.draft(), thing->at, desk.bench.wave());
        draw_ink(panel.gui.pen(), desk, ink, cut_left(*head, 40, space::small).inset(2));
        order_button(panel.gui, desk, padded(cut_right(*head, 32, space::small), 0, 4), "remove");
        panel.gui.pen().text(*head, desk.name_of(ink), type::label.elided());
    }
    if (thing->role != editor::Role::prop && !desk.draft().waves.empty()) {
        panel.stepper(panel.words("editor.arrives"),
                      thing->wave == 0 ? panel.words("editor.start")
                                       : panel.words("hud.wave", {{"wave", thing->wave}}),
                      [&desk](int step) { desk.bench.move_to_next_wave(step); });
    }
    if (const EnemyPlacement* tank = desk.tank_for(*thing)) {
        show_tank(panel, *thing, *tank);
    }
}

} // namespace ib::screens::editing
