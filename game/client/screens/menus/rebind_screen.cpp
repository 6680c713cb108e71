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
    if (in_cluster_) {
        if (!input.pressed("Escape") && control.device == platform::Device::keyboard) {
            bind_in_cluster(control);
        }
    } else if (!input.pressed("Escape") && (control.device == platform::Device::pad) == for_pad()) {
        // Pressing what is there already is how a slot is emptied, with any device.
        slot = user().controls().slots(action_)[slot_] == control ? "" : name;
        user().settings_changed();
        sound().play("toggle");
    }
    close();
}

/// A key that is in use changes places with it, so that no key ever works two tanks.
void RebindScreen::bind_in_cluster(platform::Control key) const {
    auto& sides = user().settings.clusters.sides;
    std::string& name =
        sides[slot_][std::ranges::find(career::cluster_actions, action_) - career::cluster_actions.begin()];
    for (career::Cluster& side : sides) {
        std::ranges::replace_if(
            side, [&](const std::string& other) { return platform::control_named(other) == key; },
            std::string(name));
    }
    name = platform::control_name(key);
    user().settings_changed();
    sound().play("toggle");
}

void RebindScreen::show(Gui& gui) {
    const Words& words = data().words;
    Pen& pen = gui.pen();
    Rect inside = dialogue(gui, {560, 210});
    pen.text(cut_top(inside, 20), words(fmt::format("action.{}", name_of(action_))),
             type::caption.in(colours::accent).centred());
    pen.text(
        cut_top(inside, 44, space::small),
        words(in_cluster_ ? "shared_keys.press" : (for_pad() ? "bindings.press_pad" : "bindings.press_key")),
        type::heading.sized(26).centred());
    pen.meter(cut_bottom(inside, 6, space::medium), 1 - waited_ / rebind_patience, colours::accent);
    pen.paragraph(inside, words(in_cluster_ ? "shared_keys.press_help" : "bindings.press_help"),
                  type::note.centred());
}

} // namespace ib::client
