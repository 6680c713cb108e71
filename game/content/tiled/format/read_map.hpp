#pragma once

#include "content/tiled/format/map.hpp"

namespace ib::tiled {

/// Reads the file that begins at `start`, and the tilesets and templates that it refers to, but no
/// image. Throws a `Refusal`.
Map read_map(MapFiles& files, FileOffset start);

/// About how many bytes it takes to hold.
std::size_t weight_of(const Object& object);

} // namespace ib::tiled
