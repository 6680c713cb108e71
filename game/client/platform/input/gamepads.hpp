#pragma once

#include "base/core/ticks.hpp"
#include "client/platform/input/input.hpp"

#include <vector>

union SDL_Event;

namespace ib::platform {

struct Rumble {
    float strength = 0; ///< 0 to 1
    Seconds time = 0;
};

/// Every pad that is plugged in, now or later. They all act as one. SDL keeps the list of them, and
/// closes them when it stops.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Adds to `events` whatever `event` says of a pad.
    void translate(const SDL_Event& event, std::vector<InputEvent>& events);
    void rumble(Rumble rumble) const;
};

} // namespace ib::platform
