#include "client/platform/input/input.hpp"

#include <algorithm>

namespace ib::platform {
namespace {

// The gap keeps a trembling trigger from pressing twice.
constexpr float press_depth = 0.5F;
constexpr float release_depth = 0.35F;

} // namespace

void Input::begin_frame() {
    presses_.clear();
    repeats_.clear();
    typed_.clear();
    pointer_moved_ = false;
    interrupted_ = false;
}

void Input::take(const InputEvent& event) {
    using enum InputEvent::Kind;
    switch (event.kind) {
    case pushed: push(event.control, event.amount); break;
    case repeated: repeats_.push_back(event.control); break;
    case pointed:
        if (event.at != pointer_) {
            pointer_ = event.at;
            pointer_moved_ = true;
            device_ = Device::mouse;
        }
        break;
    case InputEvent::Kind::typed: typed_ += event.text; break;
    case focus_lost:
    case pad_lost:
        pushes_.clear();
        presses_.clear();
        interrupted_ = true;
        device_ = Device::keyboard;
        break;
    case dropped:
    case exposed:
    case dismissed:
    case closed: break;
    }
}

float Input::amount(Control control) const {
    const auto found = pushes_.find(control);
    return found == pushes_.end() ? 0 : found->second.amount;
}

bool Input::held(Control control) const {
    const auto found = pushes_.find(control);
    return found != pushes_.end() && found->second.held;
}

bool Input::pressed(Control control) const {
    return std::ranges::find(presses_, control) != presses_.end();
}

bool Input::any_held(std::initializer_list<std::string_view> names) const {
    return std::ranges::any_of(names, [this](std::string_view name) { return held(name); });
}

bool Input::any_pressed(std::initializer_list<std::string_view> names) const {
    return std::ranges::any_of(names, [this](std::string_view name) { return pressed(name); });
}

void Input::push(Control control, float amount) {
    Push& state = pushes_[control];
    const bool held_now = amount >= (state.held ? release_depth : press_depth);
    if (held_now && !state.held) {
        presses_.push_back(control);
        device_ = control.device;
    }
    state = {amount, held_now};
}

} // namespace ib::platform
