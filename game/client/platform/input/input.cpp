#include "client/platform/input/input.hpp"

#include <algorithm>

namespace ib::platform {
namespace {

// The gap keeps a trembling trigger from pressing twice.
constexpr float press_depth = 0.5F;
constexpr float release_depth = 0.35F;

} // namespace

void Input::begin_frame(Seconds elapsed) {
    clock_ += elapsed;
    presses_.clear();
    every_press_.clear();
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
    case pad_found: pads_.insert(event.pad); break;
    case pad_lost:
        forget_pad(event.pad);
        interrupted_ = true;
        device_ = Device::keyboard;
        break;
    case focus_lost:
        pushes_.clear();
        presses_.clear();
        every_press_.clear();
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

void Input::forget_pad(PadId pad) {
    pads_.erase(pad);
    *this = only([&](Source source) { return source.control.device != Device::pad || source.pad != pad; });
}

void Input::take_for(Control key, Control meaning) {
    if (const auto found = pushes_.find({key}); found != pushes_.end()) {
        found->second.meaning = meaning;
    }
}

Input Input::only(const std::function<bool(Source)>& heard) const {
    Input part = *this;
    std::erase_if(part.pushes_, [&](const auto& push) { return !heard(push.first); });
    std::erase_if(part.every_press_, [&](Source source) { return !heard(source); });
    std::erase_if(part.repeats_, [&](Control key) { return !heard({key}); });
    part.list_presses();
    return part;
}

Input Input::on_one(Device device, PadId pad) const {
    Input part = only([&](Source source) { return source.control.device == device && source.pad == pad; });
    part.device_ = device;
    part.pointer_.reset();
    part.pointer_moved_ = false;
    return part;
}

Input Input::on_pad(PadId pad) const {
    return on_one(Device::pad, pad);
}

Input Input::on_keyboard() const {
    return on_one(Device::keyboard, 0);
}

Input Input::on_keyboard_and_mouse() const {
    Input part = only([](Source source) { return source.control.device != Device::pad; });
    part.device_ = device_ == Device::pad ? Device::keyboard : device_;
    return part;
}

float Input::amount(Control control) const {
    float most = 0;
    for (auto push = pushes_.lower_bound({control}); push != pushes_.end() && push->first.control == control;
         ++push) {
        most = std::max(most, push->second.amount);
    }
    return most;
}

bool Input::held(Control control) const {
    return std::ranges::any_of(
        pushes_, [&](const auto& push) { return push.second.held && push.first.control == control; });
}

std::vector<Source> Input::in_use() const {
    std::vector<Source> sources;
    for (const auto& [source, state] : pushes_) {
        if (state.held || std::ranges::count(every_press_, source) > 0) {
            sources.push_back(source);
        }
    }
    return sources;
}

bool Input::pressed(Control control) const {
    return std::ranges::find(presses_, control) != presses_.end();
}

Control Input::meaning_of(Control control) const {
    const auto found = pushes_.find({control});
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
    const Source source{event.control, event.control.device == Device::pad ? event.pad : 0};
    if (event.control.device == Device::pad) {
        pads_.insert(event.pad);
    }
    Push& state = pushes_.try_emplace(source, Push{.meaning = event.control}).first->second;
    const bool held_now = event.amount >= (state.held ? release_depth : press_depth);
    if (held_now && !state.held) {
        every_press_.push_back(source);
        state.began = clock_;
        list_presses();
        device_ = event.control.device;
        state.meaning = event.meaning.value_or(event.control);
    }
    state.amount = event.amount;
    state.held = held_now;
}

void Input::list_presses() {
    presses_.clear();
    for (auto press = every_press_.begin(); press != every_press_.end(); ++press) {
        const auto came_first = [&](const auto& push) {
            const auto& [other, state] = push;
            return other.control == press->control && other.pad != press->pad && state.held &&
                   clock_ - state.began <= echo_time &&
                   std::find(press, every_press_.end(), other) == every_press_.end();
        };
        if (std::ranges::none_of(pushes_, came_first)) {
            presses_.push_back(press->control);
        }
    }
}

} // namespace ib::platform
