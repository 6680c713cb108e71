#pragma once

#include "content/tiled/format/element.hpp"
#include "content/tiled/format/map.hpp"

// Like all that reads the format, these throw a `Refusal`.

namespace ib::tiled {

/// Tiled has said `type`, then `class`, then `type` again.
std::string class_of(const Element& element);

Properties read_properties(const Element& owner);

Tileset read_tileset(const Element& element);

/// Tilesets by their first gids.
using Tilesets = decltype(Map::tilesets);

struct FoundTile {
    const Tileset& tileset;
    const TileKind* kind; ///< null if the tileset says nothing about it
};

/// `gid` is not 0, and was written at `where`.
FoundTile find_tile(const Tilesets& tilesets, Gid gid, FileOffset where);

} // namespace ib::tiled
