#pragma once

#include "content/tiled/format/map.hpp"

// These write what `draw_map` makes: a finite map that carries its tileset, a collection of images.
// They say `type`, which every version of Tiled reads.

namespace ib::tiled {

std::string write_tmx(const Map& map);
std::string write_tmj(const Map& map);

} // namespace ib::tiled
