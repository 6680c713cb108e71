#pragma once

#include "base/protocol/frame.hpp"
#include "client/ui/pen.hpp"

// How a challenge stands, wherever it is listed.

namespace ib::client {

using ChallengeStatus = ChallengeState::Status;

/// By shape as well as colour: a tick, a cross, or a star that is still to be had.
void draw_challenge_mark(platform::Painter& painter, Vec2 at, ChallengeStatus status, bool earned,
                         float size);
/// "2/5". Empty if it counts nothing, or is settled.
std::string count_so_far(const ChallengeState& state);

} // namespace ib::client
