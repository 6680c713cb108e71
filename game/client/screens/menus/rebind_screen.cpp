#include "client/screens/menus/rebind_screen.hpp"

#include "client/panels/page.hpp"

#include <fmt/format.h>

namespace ib::client {

using namespace ui;

namespace {

constexpr Seconds rebind_patience = 5;

} // namespace

void RebindScreen::update(const platform::Input& input, Seconds elapsed) {
    waited_ += elapsed;
    if (input.presses().empty()) {
        if (waited_ >= rebind_patience || input.interrupted()) {
            close();
        }
        return;
    }
    const platform::Control control = input.presses().front();
    std::string& slot = user().settings.bindings.actions[static_cast<std::size_t>(action_)].slots[slot_];
    const std::string name = platform::control_name(control);
    if (!input.pressed("Escape") && (control.device == platform::Device::pad) == for_pad()) {
        // Pressing what is there already is how a slot is emptied, with any device.
        slot = user().controls().slots(action_)[slot_] == control ? "" : name;
        user().settings_changed();
        sound().play("toggle");
    }
    close();
}

void RebindScreen::show(Gui& gui) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    Rect inside = dialogue(gui, {560, 210});
    pen.text(cut_top(inside, 20), words(fmt::format("action.{}", name_of(action_))),
             type::caption.in(colours::accent).centred());
    pen.text(cut_top(inside, 44, space::small),
             words(for_pad() ? "bindings.press_pad" : "bindings.press_key"),
             type::heading.sized(26).centred());
    pen.meter(cut_bottom(inside, 6, space::medium), 1 - waited_ / rebind_patience, colours::accent);
    pen.paragraph(inside, words("bindings.press_help"), type::note.centred());
}

} // namespace ib::client
