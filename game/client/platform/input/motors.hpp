#pragma once

#include "base/core/ticks.hpp"

namespace ib::platform {

/// Runs the two motors of the pad with that SDL index, each from 0 to 1. The definitions are in game/system,
/// since SDL cannot do it in a browser.
void run_motors(int index, float heavy, float light, Seconds time);

} // namespace ib::platform
