#include "client/platform/input/motors.hpp"

#include <SDL.h>

namespace ib::platform {

void run_motors(int index, float heavy, float light, Seconds time) {
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index)),
                             static_cast<Uint16>(heavy * SDL_MAX_UINT16),
                             static_cast<Uint16>(light * SDL_MAX_UINT16), static_cast<Uint32>(time * 1000));
}

} // namespace ib::platform
