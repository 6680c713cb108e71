#pragma once

#include "base/core/diagnostics.hpp"

namespace ib::client {

/// For the player: the first error, after its file's bare name. With none, the first warning. `problems` is
/// not empty.
std::string first_error(const Diagnostics& problems);

} // namespace ib::client
