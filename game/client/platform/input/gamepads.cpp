#include "client/platform/input/gamepads.hpp"

#include "client/platform/input/motors.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>

namespace ib::platform {
namespace {

void add_push(std::vector<InputEvent>& events, std::optional<PadId> pad, std::optional<Control> control,
              float amount) {
    if (pad && control) {
        events.push_back({.kind = InputEvent::Kind::pushed,
                          .control = *control,
                          .amount = std::clamp(amount, 0.0F, 1.0F),
                          .pad = *pad});
    }
}

/// SDL sends no event for what is down as a pad is opened, and a browser shows a pad only once it is pressed.
void add_held_buttons(std::vector<InputEvent>& events, PadId pad, SDL_GameController* device) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        if (SDL_GameControllerGetButton(device, static_cast<SDL_GameControllerButton>(button)) != 0) {
            add_push(events, pad, pad_button_control(button), 1);
        }
    }
}

std::string identity_of(SDL_Joystick* pad) {
    std::array<char, 33> model{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), model.data(), static_cast<int>(model.size()));
    const char* serial = SDL_JoystickGetSerial(pad);
    return std::string(model.data()) + (serial != nullptr ? serial : "");
}

} // namespace

// If this fails there are simply no pads.
Gamepads::Gamepads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        open(index);
    }
}

Gamepads::~Gamepads() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<PadId> Gamepads::open(int index) {
    if (const std::optional<PadId> already = id_of(SDL_JoystickGetDeviceInstanceID(index))) {
        return already;
    }
    SDL_GameController* const pad = SDL_GameControllerOpen(index);
    if (pad == nullptr) {
        return std::nullopt;
    }
    SDL_Joystick* const joystick = SDL_GameControllerGetJoystick(pad);
    const std::string identity = identity_of(joystick);
    auto place = std::ranges::find_if(
        known_, [&](const Known& known) { return !known.instance && known.identity == identity; });
    if (place == known_.end()) {
        place = known_.insert(place, {identity, std::nullopt});
    }
    place->instance = SDL_JoystickInstanceID(joystick);
    return static_cast<PadId>(place - known_.begin());
}

std::optional<PadId> Gamepads::id_of(int instance) const {
    const auto found = std::ranges::find(known_, std::optional(instance), &Known::instance);
    return found == known_.end() ? std::nullopt : std::optional(static_cast<PadId>(found - known_.begin()));
}

std::vector<PadId> Gamepads::plugged_in() const {
    std::vector<PadId> pads;
    for (PadId pad = 0; pad < std::ssize(known_); ++pad) {
        if (known_[pad].instance) {
            pads.push_back(pad);
        }
    }
    return pads;
}

void Gamepads::translate(const SDL_Event& event, std::vector<InputEvent>& events) {
    switch (event.type) {
    // `which` is an index when a pad is added, and an instance id in every other event.
    case SDL_CONTROLLERDEVICEADDED:
        if (const std::optional<PadId> pad = open(event.cdevice.which)) {
            events.push_back({.kind = InputEvent::Kind::pad_found, .pad = *pad});
            add_held_buttons(events, *pad, SDL_GameControllerFromInstanceID(known_[*pad].instance.value()));
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (const std::optional<PadId> pad = id_of(event.cdevice.which)) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            known_[*pad].instance.reset();
            events.push_back({.kind = InputEvent::Kind::pad_lost, .pad = *pad});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        add_push(events, id_of(event.cbutton.which), pad_button_control(event.cbutton.button),
                 event.type == SDL_CONTROLLERBUTTONDOWN ? 1 : 0);
        break;
    case SDL_CONTROLLERAXISMOTION: {
        const std::optional<PadId> pad = id_of(event.caxis.which);
        const float tilt = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        add_push(events, pad, pad_axis_control(event.caxis.axis, false), -tilt);
        add_push(events, pad, pad_axis_control(event.caxis.axis, true), tilt);
        break;
    }
    default: break;
    }
}

void Gamepads::rumble(Rumble rumble) const {
    const float strength = std::clamp(rumble.strength, 0.0F, 1.0F);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const std::optional<PadId> pad = id_of(SDL_JoystickGetDeviceInstanceID(index));
        if (pad && rumble.pad.value_or(*pad) == *pad) {
            // The heavy motor joins in only for heavy blows.
            run_motors(index, strength * strength, strength, rumble.time);
        }
    }
}

} // namespace ib::platform
