#include "client/input/prompts.hpp"

#include "base/core/text.hpp"

#include <algorithm>

namespace ib::client {
namespace {

using Caps = std::vector<std::string>;

std::string name_of_key(const std::string& printed, const ui::Words& words) {
    return words.phrase_or("key." + lower_case(printed), printed);
}

std::optional<platform::Control> control_for(const Prompts& prompts, Action action) {
    const Controls::Slots& slots = prompts.controls.slots(action);
    if (prompts.device == platform::Device::pad && slots.back()) {
        return slots.back();
    }
    const auto* first = std::ranges::find_if(slots, [](const auto& slot) { return slot.has_value(); });
    return first == slots.end() ? std::nullopt : *first;
}

/// Four directions of one stick are named as the stick, and the four arrows as one.
Caps caps_for(const Prompts& prompts, std::initializer_list<Action> actions) {
    Caps caps;
    std::vector<std::string> names;
    for (const Action action : actions) {
        const std::optional<platform::Control> control = control_for(prompts, action);
        const std::string name = control ? platform::control_name(*control) : "";
        if (actions.size() == 4 && name.ends_with("_stick_up")) {
            return {
                prompts.words(name.starts_with("pad_left") ? "control.left_stick" : "control.right_stick")};
        }
        names.push_back(name);
        caps.push_back(control ? label_of(*control, prompts.words) : prompts.words("control.none"));
    }
    const bool arrows = std::ranges::equal(names, name_list("Up", "Left", "Down", "Right"));
    return arrows ? Caps{prompts.words("control.arrows")} : caps;
}

Caps caps_for(const Prompts& prompts, std::string_view blank) {
    const bool pad = prompts.device == platform::Device::pad;
    const auto fixed = [&](std::string_view key, std::string_view button) {
        return label_of(*platform::control_named(pad ? button : key), prompts.words);
    };
    if (const std::optional<Action> action = from_name<Action>(blank)) {
        return caps_for(prompts, {*action});
    }
    if (blank == "drive") {
        return caps_for(prompts, {Action::up, Action::left, Action::down, Action::right});
    }
    if (prompts.controls.is_cluster() && blank == "aim") {
        return {prompts.words("control.lock_on")};
    }
    if (prompts.controls.is_cluster() && (blank == "confirm" || blank == "back")) {
        return caps_for(prompts, {blank == "confirm" ? Action::fire : Action::unlock});
    }
    if (blank == "aim") {
        return pad ? caps_for(prompts,
                              {Action::aim_up, Action::aim_left, Action::aim_down, Action::aim_right})
                   : Caps{prompts.words("control.mouse")};
    }
    if (blank == "zoom") {
        return caps_for(prompts, {Action::zoom_in, Action::zoom_out});
    }
    // These two go by their meaning, wherever the desktop has put them.
    if (blank == "confirm") {
        return {pad ? prompts.words("control.pad_a") : name_of_key("Return", prompts.words)};
    }
    if (blank == "back") {
        return {pad ? prompts.words("control.pad_b") : name_of_key("Escape", prompts.words)};
    }
    if (blank == "page") {
        return {fixed("Q", "pad_left_bumper"), fixed("E", "pad_right_bumper")};
    }
    return {};
}

} // namespace

std::string label_of(platform::Control control, const ui::Words& words) {
    if (control.device != platform::Device::keyboard) {
        return words("control." + platform::control_name(control));
    }
    return name_of_key(platform::key_label(control), words);
}

bool is_at_hand(const Prompts& prompts, Action action) {
    const std::span slots = prompts.controls.slots(action);
    return prompts.device == platform::Device::pad
               ? slots.back().has_value()
               : std::ranges::any_of(slots.first(career::Binding::pad_slot),
                                     [](const auto& slot) { return slot.has_value(); });
}

std::vector<ui::Span> Prompts::spans(std::string_view text) const {
    std::vector<ui::Span> made;
    ui::for_each_part(text, [&](std::string_view part, bool is_blank) {
        const Caps caps = is_blank ? caps_for(*this, part) : Caps{};
        const bool by_lock = part == "aim" && controls.is_cluster(); // which is no key
        for (const std::string& cap : caps) {
            made.push_back({cap, !by_lock});
        }
        if (caps.empty()) {
            made.push_back({is_blank ? std::string("{").append(part).append("}") : std::string(part)});
        }
    });
    return made;
}

} // namespace ib::client
