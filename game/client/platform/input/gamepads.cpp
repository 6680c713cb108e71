#include "client/platform/input/gamepads.hpp"

#include <SDL.h>

#include <algorithm>

namespace ib::platform {
namespace {

void add_push(std::vector<InputEvent>& events, std::optional<Control> control, float amount) {
    if (control) {
        events.push_back({.kind = InputEvent::Kind::pushed,
                          .control = *control,
                          .amount = std::clamp(amount, 0.0F, 1.0F)});
    }
}

} // namespace

// If this fails there are simply no pads.
Gamepads::Gamepads() {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {

    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::translate(const SDL_Event& event, std::vector<InputEvent>& events) {
    switch (event.type) {
    // `which` is an index when a pad is added, and an instance id in every other event.
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(event.cdevice.which)) {
            SDL_GameControllerClose(pad);
            events.push_back({.kind = InputEvent::Kind::pad_lost});
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN: add_push(events, pad_button_control(event.cbutton.button), 1); break;
    case SDL_CONTROLLERBUTTONUP: add_push(events, pad_button_control(event.cbutton.button), 0); break;
    case SDL_CONTROLLERAXISMOTION: {
        const float tilt = static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX;
        add_push(events, pad_axis_control(event.caxis.axis, false), -tilt);
        add_push(events, pad_axis_control(event.caxis.axis, true), tilt);
        break;
    }
    default: break;
    }
}

void Gamepads::rumble(Rumble rumble) const {
    const float strength = std::clamp(rumble.strength, 0.0F, 1.0F);
    // The heavy motor joins in only for heavy blows.
    const auto heavy = static_cast<Uint16>(strength * strength * SDL_MAX_UINT16);
    const auto light = static_cast<Uint16>(strength * SDL_MAX_UINT16);
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        if (auto* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index))) {
            SDL_GameControllerRumble(pad, heavy, light, static_cast<Uint32>(rumble.time * 1000));
        }
    }
}

} // namespace ib::platform
