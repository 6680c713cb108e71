#pragma once

#include "client/shell/screen.hpp"

// The name that replays carry is only ever what the player types.

namespace ib::client {

/// `then` is called unless they go back.
void ask_for_name(const Screen& screen, std::function<void()> then = {});

/// For the moment at which a replay is about to be shared. It asks first, if they have no name and have never
/// been asked.
void with_a_name(const Screen& screen, const std::function<void()>& then);

} // namespace ib::client
