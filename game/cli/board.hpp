#pragma once

#include "base/core/json_line.hpp"
#include "records/board/summary.hpp"

namespace ib::cli {

/// The keys `player`, `date`, `pauses`, `paused_seconds` and `real_seconds`: null where the replay does not
/// say.
void add_testimony(JsonValue& object, const board::Summary& run);

} // namespace ib::cli
