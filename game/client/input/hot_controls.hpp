#pragma once

#include "base/core/ticks.hpp"
#include "client/input/controls.hpp"

#include <map>

namespace ib::client {

/// Keeps hands that are still fighting from answering a menu that breaks in on the battle. Each control that
/// works the tank is hot until it has been left alone for a moment, so holding it or mashing it does nothing.
class HotControls {
public:
    /// Call once a frame.
    void update(const platform::Input& input, const Controls& controls, bool fighting, Seconds elapsed);
    /// What such a menu may hear.
    platform::Input cooled(platform::Input input, const Controls& controls) const;

    bool any() const { return !cooling_.empty(); }

private:
    /// How much longer each must rest.
    std::map<platform::Control, Seconds> cooling_;
};

} // namespace ib::client
