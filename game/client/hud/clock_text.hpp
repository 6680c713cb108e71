#pragma once

#include "base/core/ticks.hpp"

#include <string>

namespace ib::screens {

/// "0:23.417", or "1:02:03.050".
std::string clock_text(Ticks ticks);
/// "−1.20" or "+0.05".
std::string gap_text(Ticks ticks);

} // namespace ib::screens
