#include "client/screens/pause/standby_screen.hpp"

#include "client/battle/battle_mode.hpp"
#include "client/ui/widgets.hpp"

namespace ib::client {

using namespace ui;

StandbyScreen::StandbyScreen(Context context, to::Standby standby)
    : Screen(std::move(context)), standby_(std::move(standby)) {
    sound().set_paused(true);
}

void StandbyScreen::update(const platform::Input& input, Seconds /*elapsed*/) {
    // Not any key: those that switch windows must leave the battle as it is. A click is for `show`.
    const auto pressed = [&](Action action) { return user().pressed(input, action); };
    constexpr std::array actions{Action::up, Action::down, Action::left, Action::right, Action::fire};
    if (std::ranges::any_of(actions, pressed) && !input.pressed("mouse_left")) {
        close();
    } else if (pressed(Action::restart)) {
        standby_.battle.restart();
    } else if (pressed(Action::pause)) {
        close();
        standby_.battle.pause();
    }
}

void StandbyScreen::show(Gui& gui) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    // Over the clock, which stands still, so that all of the field shows.
    const Rect box{pen.screen().centre().x - 210, 6, 420, 72};
    pen.panel(box);
    pen.painter().rounded_outline(box, space::corner, 1.5F, faded(colours::accent, 0.6F));
    Rect inside = padded(box, 12, 15);
    Rect label = padded(cut_left(inside, 190, space::small), space::tight);
    pen.text(cut_top(label, 21), words(standby_.heading), type::label.sized(17).in(colours::accent));
    pen.text(label, words("reload.help"), type::note.sized(14));

    const bool play =
        button(gui, column_of(inside, 0, 2, space::small), words("reload.play"), {.primary = true});
    const bool menu = button(gui, column_of(inside, 1, 2, space::small), words("reload.menu"));
    if (menu || gui.input().back) {
        close();
        standby_.battle.pause();
    } else if (play || gui.input().click) {
        close();
    }
}

} // namespace ib::client
