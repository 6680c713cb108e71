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
    if (!composition_.empty() && event.control.device == Device::keyboard && event.amount > 0) {
        return;
    }
    switch (event.kind) {
    case pushed: push(event); break;
    case repeated: repeats_.push_back(event.control); break;
    case pointed:
        if (event.at != pointer_) {
            pointer_ = event.at;
            pointer_moved_ = true;
            device_ = Device::mouse;
        }
        break;
    case InputEvent::Kind::typed:
        // In some scripts a shortcut also types its letter. AltGr may come as Ctrl and Alt.
        typed_ += ctrl_held() && !alt_held() && composition_.empty() ? "" : event.text;
        composition_.clear();
        break;
    case composed: composition_ = event.text; break;
    case focus_lost:
    case pad_lost:
        pushes_.clear();
        presses_.clear();
        composition_.clear();
        interrupted_ = true;
        device_ = Device::keyboard;
        break;
    case dropped:
    case linked:
    case windowed:
    case new_font:
    case exposed:
    case dismissed:
    case closed: break;
    }
}

void Input::forget(Control control) {
    pushes_.erase(control);
    std::erase(presses_, control);
    std::erase(repeats_, control);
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

Control Input::meaning_of(Control control) const {
    const auto found = pushes_.find(control);
    return found == pushes_.end() ? control : found->second.meaning;
}

bool Input::held(std::string_view name) const {
    const Control meant = control_named(name).value();
    return std::ranges::any_of(
        pushes_, [&](const auto& push) { return push.second.held && push.second.meaning == meant; });
}

bool Input::pressed(std::string_view name) const {
    const Control meant = control_named(name).value();
    return std::ranges::any_of(presses_, [&](Control control) { return meaning_of(control) == meant; });
}

int Input::strokes(std::string_view name) const {
    const Control meant = control_named(name).value();
    const auto is_it = [&](Control control) { return meaning_of(control) == meant; };
    return static_cast<int>(std::ranges::count_if(presses_, is_it) + std::ranges::count_if(repeats_, is_it));
}

bool Input::any_held(std::initializer_list<std::string_view> names) const {
    return std::ranges::any_of(names, [this](std::string_view name) { return held(name); });
}

bool Input::any_pressed(std::initializer_list<std::string_view> names) const {
    return std::ranges::any_of(names, [this](std::string_view name) { return pressed(name); });
}

void Input::push(const InputEvent& event) {
    Push& state = pushes_.try_emplace(event.control, Push{.meaning = event.control}).first->second;
    const bool held_now = event.amount >= (state.held ? release_depth : press_depth);
    if (held_now && !state.held) {
        presses_.push_back(event.control);
        device_ = event.control.device;
        state.meaning = event.meaning.value_or(event.control);
    }
    state.amount = event.amount;
    state.held = held_now;
}

} // namespace ib::platform
