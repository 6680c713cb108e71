#pragma once

#include "records/replay/replay.hpp"

namespace ib::replay {

/// An input script that gives exactly these commands.
std::string script_of(const std::vector<Command>& commands);

/// The same for one of its battles, under a comment that says how to run it.
std::string script_of(const Replay& replay, const Battle& battle);

} // namespace ib::replay
