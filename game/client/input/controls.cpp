#include "client/input/controls.hpp"

#include <algorithm>

namespace ib::client {

std::string shortcut_name(platform::Control control) {
    const std::string printed =
        control.device == platform::Device::keyboard ? platform::key_label(control) : "";
    const bool latin = printed.size() == 1 && printed[0] >= 'A' && printed[0] <= 'Z';
    return latin ? printed : platform::control_name(control);
}

Controls::Controls(const career::Bindings& bindings) {
    for (std::size_t action = 0; action < slots_.size(); ++action) {
        std::ranges::transform(bindings.actions[action].slots, slots_[action].begin(),
                               platform::control_named);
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
