#pragma once

#include "client/input/controls.hpp"

#include <set>

namespace ib::client {

/// Watches for the move that begins a battle. What was already held when the watch began is no move, until it
/// has been let go.
class FirstMove {
public:
    /// Call once a frame.
    bool made(const platform::Input& input, const Controls& controls, float dead_zone);

private:
    std::set<platform::Control> seen_at_rest_;
};

} // namespace ib::client
