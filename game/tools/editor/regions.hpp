#pragma once

#include "tools/editor/draft.hpp"

// Changes to whole rectangles of a draft: their ground, and all that stands on it in every wave.

namespace ib::editor {

/// A piece of a level, with its top left corner at [0, 0].
struct Clipping {
    TileMap<TerrainId> ground;
    std::vector<Thing> things;
    std::vector<DraftGate> gates;
    std::vector<Tile> interests;

    Area area() const { return Area::sized({ground.width(), ground.height()}); }
};

Clipping copy(const Draft& draft, Area area);
/// Leaves bare floor, the player and the goal's site.
void clear(Draft& draft, Area area);
/// Whatever would hang over the map's edge is left out.
void paste(Draft& draft, const Clipping& clipping, Tile corner);

/// `to` is as large as `from`, and on the map. With a `mirror`, the piece is turned over on the way.
void move_region(Draft& draft, Area from, Area to, Mirror mirror = Mirror::none);

/// The sides at which a map grows or shrinks.
enum class Growth : std::uint8_t { right_and_bottom, left_and_top, all_round };
constexpr auto names_of(Growth /*tag*/) {
    return name_list("right_and_bottom", "left_and_top", "all_round");
}

/// A map that is walled in steel stays so. The player, the goal's site and routes are kept on it.
void resize(Draft& draft, Tile size, Growth growth);

} // namespace ib::editor
