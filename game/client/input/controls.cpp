#include "client/input/controls.hpp"

#include <algorithm>

namespace ib::client {
namespace {

struct OtherChord {
    std::string_view chord;
    std::string_view usual;
};

constexpr std::array other_chords{OtherChord{"Shift+Insert", "Ctrl+V"}, OtherChord{"Ctrl+Insert", "Ctrl+C"},
                                  OtherChord{"Shift+Delete", "Ctrl+X"}};

/// Latin letters go by what is printed, so that Ctrl+Z is where the layout has it. A layout in another
/// script has its shortcuts in the American places.
std::string shortcut_name(const platform::Input& input, platform::Control control) {
    const auto is_within = [](const std::string& name, char first, char last) {
        return name.size() == 1 && name[0] >= first && name[0] <= last;
    };
    std::string meant = platform::control_name(input.meaning_of(control));
    std::string printed = control.device == platform::Device::keyboard ? platform::key_label(control) : "";
    const bool moved_sign = is_within(printed, '!', '~') && !is_within(meant, '0', '9') &&
                            (is_within(meant, 'A', 'Z') || printed == "-" || printed == "=");
    return is_within(printed, 'A', 'Z') || moved_sign ? printed : meant;
}

} // namespace

std::vector<std::string> chords_of(const platform::Input& input,
                                   std::span<const platform::Control> controls) {
    const std::string held =
        std::string(input.ctrl_held() ? "Ctrl+" : "") + (input.shift_held() ? "Shift+" : "");
    std::vector<std::string> chords;
    for (const platform::Control control : controls) {
        std::string chord =
            (control.device == platform::Device::keyboard ? held : "") + shortcut_name(input, control);
        const auto* other = std::ranges::find(other_chords, chord, &OtherChord::chord);
        chords.push_back(other != other_chords.end() ? std::string(other->usual) : std::move(chord));
    }
    return chords;
}

std::vector<std::string> typing_chords(const platform::Input& input) {
    std::vector<platform::Control> controls = input.repeats();
    controls.insert(controls.end(), input.presses().begin(), input.presses().end());
    return chords_of(input, controls);
}

Controls::Controls(const career::Bindings& bindings) {
    for (std::size_t action = 0; action < slots_.size(); ++action) {
        std::ranges::transform(bindings.actions[action].slots, slots_[action].begin(),
                               platform::control_named);
    }
    // Settings from before there were marks may use their keys for something else, and keep them.
    const career::Bindings usual = career::default_bindings();
    for (const Action action : {Action::set_mark, Action::go_to_mark}) {
        const auto index = static_cast<std::size_t>(action);
        for (std::size_t slot = 0; slot < slots_[index].size(); ++slot) {
            if (bindings.actions[index].slots[slot] == usual.actions[index].slots[slot] &&
                !clashes(action, slot).empty()) {
                slots_[index][slot].reset();
            }
        }
    }
}

Controls::Controls(const career::Cluster& cluster) : is_cluster_(true) {
    for (std::size_t key = 0; key < cluster.size(); ++key) {
        slots_[static_cast<std::size_t>(career::cluster_actions[key])].front() =
            platform::control_named(cluster[key]);
    }
}

void Controls::give_way_to(const Controls& other) {
    for (Slots& slots : slots_) {
        std::ranges::replace_if(
            slots, [&](const auto& control) { return control && other.binds(*control); },
            std::optional<platform::Control>());
    }
}

std::vector<Action> Controls::clashes(Action action, std::size_t slot) const {
    const std::optional<platform::Control>& control = slots(action)[slot];
    std::vector<Action> others;
    for (std::size_t index = 0; control && index < slots_.size(); ++index) {
        const auto other = static_cast<Action>(index);
        if (other != action && std::ranges::count(slots(other), control) > 0) {
            others.push_back(other);
        }
    }
    return others;
}

bool Controls::binds(platform::Control control) const {
    return std::ranges::any_of(
        slots_, [&](const Slots& slots) { return std::ranges::count(slots, std::optional(control)) > 0; });
}

std::vector<platform::Control> Controls::in_battle() const {
    std::vector<platform::Control> controls;
    for (std::size_t action = 0; action < slots_.size(); ++action) {
        for (const std::optional<platform::Control>& control : slots_[action]) {
            if (control && acts_in_battle(static_cast<Action>(action))) {
                controls.push_back(*control);
            }
        }
    }
    return controls;
}

float Controls::amount(const platform::Input& input, Action action) const {
    float most = 0;
    for (const auto& control : slots(action)) {
        most = std::max(most, control ? input.amount(*control) : 0);
    }
    return most;
}

bool Controls::held(const platform::Input& input, Action action) const {
    return std::ranges::any_of(slots(action),
                               [&](const auto& control) { return control && input.held(*control); });
}

int Controls::presses(const platform::Input& input, Action action) const {
    return static_cast<int>(std::ranges::count_if(input.presses(), [&](platform::Control control) {
        return std::ranges::count(slots(action), std::optional(control)) > 0;
    }));
}

} // namespace ib::client
