#pragma once

#include "base/protocol/frame.hpp"
#include "client/platform/input/gamepads.hpp"

namespace ib::screens {

/// What one player's hands should feel of one tick.
platform::Rumble rumble_of(const Frame& frame, Seat seat);

} // namespace ib::screens
