#pragma once

#include "base/protocol/frame.hpp"
#include "base/protocol/scene.hpp"
#include "rules/sim/world.hpp"

namespace ib::sim {

Scene scene_of(const Rules& rules, const Level& level);

/// The world as it stands. What minds are thinking is left for their owner to fill in.
Frame frame_of(const World& world);

} // namespace ib::sim
