#pragma once

#include "content/tiled/format/element.hpp"
#include "content/tiled/format/map.hpp"

namespace ib::tiled {

/// The top four bits say how a tile is flipped or turned.
constexpr Gid without_flips(std::uint32_t id) {
    return id & 0x0fff'ffffU;
}

/// The tiles in the text of `holder`, which is `data` itself or one of its chunks.
/// Throws a `Refusal` unless there are exactly as many as the size calls for.
TileMap<Gid> decode_tiles(const Element& data, const Element& holder, int width, int height);

} // namespace ib::tiled
