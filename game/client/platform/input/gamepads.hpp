#pragma once

#include "base/core/ticks.hpp"
#include "client/platform/input/input.hpp"

#include <vector>

union SDL_Event;

namespace ib::platform {

struct Rumble {
    float strength = 0; ///< 0 to 1
    Seconds time = 0;
    std::optional<PadId> pad; ///< with none, every pad
};

/// Every pad that is plugged in, now or later. SDL closes them when it stops.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Adds to `events` whatever `event` says of a pad.
    void translate(const SDL_Event& event, std::vector<InputEvent>& events);
    void rumble(Rumble rumble) const;
    std::vector<PadId> plugged_in() const;

private:
    /// SDL's indices shift when a pad goes, and its instance ids are never given again, so neither says who
    /// has come back.
    struct Known {
        /// Its model, and its serial number where the system tells that. A browser does not.
        std::string identity;
        std::optional<int> instance; ///< SDL's, while it is plugged in
    };

    std::optional<PadId> open(int index);
    std::optional<PadId> id_of(int instance) const;

    std::vector<Known> known_; ///< by `PadId`
};

} // namespace ib::platform
