#pragma once

#include "client/view/stage.hpp"

namespace ib::view {

/// Blown sand, rain or snow. It is faint, so that it is never taken for a shot.
void draw_weather(const Stage& stage);

} // namespace ib::view
