#pragma once

#include "client/platform/input/input.hpp"
#include "records/career/settings.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ib::client {

using career::Action;

/// Each of those controls as a shortcut, with what is held: "Ctrl+Shift+S", "Home" or "pad_x".
std::vector<std::string> chords_of(const platform::Input& input, std::span<const platform::Control> controls);
/// Those of this frame's repeats and presses.
std::vector<std::string> typing_chords(const platform::Input& input);

/// It works the tank, and not the camera or a menu.
constexpr bool acts_in_battle(Action action) {
    return action < Action::zoom_in;
}

/// The player's bindings, ready to be asked what is being done.
class Controls {
public:
    using Slots = std::array<std::optional<platform::Control>, career::Binding::pad_slot + 1>;

    /// A name that is no control's leaves its slot empty.
    explicit Controls(const career::Bindings& bindings = career::default_bindings());
    /// For one of two people at a keyboard.
    explicit Controls(const career::Cluster& cluster);

    /// They have nothing to aim with but the lock.
    bool is_cluster() const { return is_cluster_; }
    /// Leaves to `other` every control that it binds.
    void give_way_to(const Controls& other);

    const Slots& slots(Action action) const { return slots_[static_cast<std::size_t>(action)]; }
    /// The other actions that the control in this slot also works.
    std::vector<Action> clashes(Action action, std::size_t slot) const;
    bool binds(platform::Control control) const;
    /// Every key, button and stick that works the tank.
    std::vector<platform::Control> in_battle() const;

    /// From 0 to 1.
    float amount(const platform::Input& input, Action action) const;
    bool held(const platform::Input& input, Action action) const;
    /// In this frame.
    int presses(const platform::Input& input, Action action) const;
    bool pressed(const platform::Input& input, Action action) const { return presses(input, action) > 0; }
    /// In this frame. Inwards is positive.
    int zoom_notches(const platform::Input& input) const {
        return presses(input, Action::zoom_in) - presses(input, Action::zoom_out);
    }

private:
    std::array<Slots, career::action_count> slots_;
    bool is_cluster_ = false;
};

} // namespace ib::client
