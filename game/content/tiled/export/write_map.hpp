#pragma once

#include "content/tiled/export/draw_map.hpp"

// These write what `draw_map` makes. They say `type`, which every version of Tiled reads.

namespace ib::tiled {

/// Throws a `Refusal`, at the start of the first file, for text that XML cannot hold.
std::string write_tmx(const DrawnMap& drawn);
std::string write_tmj(const JsonValue& map);

} // namespace ib::tiled
