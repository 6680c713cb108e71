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
    platform::Input cooled(const platform::Input& input, const Controls& controls) const;

    bool any() const { return !cooling_.empty(); }

private:
    /// How much longer each must rest.
    std::map<platform::Control, Seconds> cooling_;
};

/// The same for several people, who do not all stop at once. Any control is hot that is used in the battle or
/// just after it, but only on the device that it was used on, so that one who mashes holds up nobody else.
class HotHands {
public:
    /// Call once a frame. For `grace` after the fighting, every press counts as a part of it.
    void update(const platform::Input& input, bool fighting, Seconds grace, Seconds elapsed);
    platform::Input cooled(const platform::Input& input) const;

    bool any() const { return !cooling_.empty() || in_grace_; }

private:
    std::map<platform::Source, Seconds> cooling_;
    std::optional<Seconds> since_fighting_;
    bool in_grace_ = false;
};

} // namespace ib::client
