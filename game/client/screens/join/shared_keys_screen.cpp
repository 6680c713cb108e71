#include "client/screens/join/shared_keys_screen.hpp"

#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

void SharedKeysScreen::show(Gui& gui) {
    const Words& words = data().words;
    auto [header, body, footer] = page(gui, words("shared_keys.title"));
    gui.pen().paragraph(cut_bottom(body, 64, space::small), words("shared_keys.about"), type::note);
    for (int side = 0; side < 2; ++side) {
        show_side(gui, column_of(body, side, 2, space::large), side);
    }
    if (button(gui, cut_right(footer, 220, space::medium), words("bindings.reset"))) {
        user().settings.clusters = career::default_clusters();
        user().settings_changed();
    }
    if (page_footer(gui, prompts(), footer, words("shared_keys.help"))) {
        close();
    }
}

void SharedKeysScreen::show_side(Gui& gui, Rect area, std::size_t side) const {
    constexpr int rows = career::cluster_actions.size() / 2;
    const Words& words = data().words;
    const Controls controls(user().settings.clusters.sides[side]);
    gui.pen().text(cut_top(area, 22, space::small), words(side == 0 ? "join.left_keys" : "join.right_keys"),
                   type::caption.in(colours::accent));
    for (int index = 0; const Action action : career::cluster_actions) {
        Rect cell = row_of(column_of(area, index / rows, 2, space::small), index % rows, rows, space::small);
        ++index;
        const Touch touch = gui.touch(cell);
        plate(gui, cell, touch);
        cell = padded(cell, 12);
        const std::optional<platform::Control> key = controls.slots(action).front();
        gui.pen().text(cut_right(cell, 92), key ? label_of(*key, words) : "–",
                       type::label.sized(15).flush_right().elided());
        gui.pen().text(cell,
                       words(fmt::format(
                           "{}.{}", action == Action::unlock || action == Action::lock ? "legend" : "action",
                           name_of(action))),
                       type::note);
        if (touch.activated) {
            gui.cue("confirm");
            go(to::Rebind{action, side, true});
        }
    }
}

} // namespace ib::client
