#pragma once

#include "platform/input/gamepads.hpp"
#include "protocol/frame.hpp"

namespace ib::screens {

/// What the player's hands should feel of one tick.
platform::Rumble rumble_of(const Frame& frame);

} // namespace ib::screens
