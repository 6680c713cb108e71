#pragma once

#include <SDL.h>

namespace ib::test {

/// A pad that is plugged in for as long as this lives. Those of one name are identical.
class VirtualPad {
public:
    explicit VirtualPad(const char* name = "Pad") {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        description.name = name;
        description.userdata = this;
        description.Rumble = [](void* pad, Uint16 heavy, Uint16 light) {
            static_cast<VirtualPad*>(pad)->shaken |= heavy + light > 0;
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    ~VirtualPad() {
        const SDL_JoystickID instance = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        // Its index has changed if another has gone.
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == instance) {
                SDL_JoystickDetachVirtual(index);
            }
        }
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    bool taken_up() const {
        return SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(joystick_)) != nullptr;
    }
    void press(SDL_GameControllerButton button, bool down = true) {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    }
    void tilt(SDL_GameControllerAxis axis, int way) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(way * SDL_JOYSTICK_AXIS_MAX));
    }

    bool shaken = false;

private:
    SDL_Joystick* joystick_;
};

} // namespace ib::test
