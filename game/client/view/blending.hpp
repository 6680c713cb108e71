#pragma once

#include "base/protocol/frame.hpp"

namespace ib::view {

/// Makes `between` a copy of `after` with all that moves put back part of the way to `before`.
/// `blend` runs from 0, which is `before`, to 1.
void blend_frames(const Frame& before, const Frame& after, float blend, Frame& between);

} // namespace ib::view
