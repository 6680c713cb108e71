#pragma once

#include "client/view/camera.hpp"

namespace ib::view {

/// One of those whom a shared camera is to hold.
struct Sitter {
    Vec2 at;
    bool person = true; ///< and not the bot
};

/// All of them, with room to see what is coming. If they are too far apart for the camera, it is as many as
/// will fit: people before bots, and those already in view before others. There must be 1 to `most_seats`.
Framing framing_of(std::span<const Sitter> sitters, const Camera& camera);

} // namespace ib::view
