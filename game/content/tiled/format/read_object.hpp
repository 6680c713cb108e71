#pragma once

#include "content/tiled/format/read_tileset.hpp"

namespace ib::tiled {

/// An object as one file has it, before any other is laid over it.
struct Template {
    Object object;
    const Tileset* tileset = nullptr; ///< of its tile, if it has one
    const TileKind* tile = nullptr;
};

/// Lays what `element` says over `base`. Its gid, if it has one, belongs to `tilesets`.
Template overlaid(Template base, const Element& element, const Tilesets& tilesets);

/// Adds what the object takes from its tile: a class, properties, a size and an anchor.
Object finished(Template draft);

/// About how many bytes it takes to hold.
std::size_t weight_of(const Object& object);

} // namespace ib::tiled
