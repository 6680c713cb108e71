#pragma once

#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"
#include "records/replay/columns.hpp"

// The layout of a replay: which fields are kept, in what order, and how finely. It is part of the
// file format, so nothing here may be removed or reordered, and new fields go at the end of a row.

namespace ib::replay {

/// Exact.
void code_command(Row& row, Command& command);

/// Rounded to what the eye can tell. `earlier_changes` is how many of the frame's tile changes the
/// row before it had too; in reading, `frame` must be that row's frame, or at first one with a cockpit for
/// each seat.
void code_frame(Row& row, Frame& frame, std::size_t earlier_changes);
/// Reads a frame only as far as its tanks, and each of those only as far as where it is and points. Each
/// field has its own column, so the rest costs nothing.
void skim_frame(Row& row, Frame& frame);

} // namespace ib::replay
