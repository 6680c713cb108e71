#pragma once

#include "tools/editor/draft.hpp"

namespace ib::editor {

/// One thing on the map that can be picked up. It is good only until the draft next changes.
struct Handle {
    enum class Sort : std::uint8_t { player, thing, waypoint, site, gate, plate, interest, start };

    Sort sort = Sort::player;
    std::size_t index = 0; ///< among the draft's things, gates, interests or later starts
    std::size_t part = 0;  ///< along a route, or among a gate's switches

    friend bool operator==(Handle, Handle) = default;
};

/// The topmost of what is shown in that wave. It is never a waypoint.
std::optional<Handle> handle_at(const Draft& draft, Tile tile, int wave);

Area area_of(const Draft& draft, Handle handle);

/// It stops at the map's edge, and leaves the ground behind. Returns where it now is.
Area move(Draft& draft, Handle handle, Tile by);

/// False for the player and the goal's site, which a level cannot lose.
bool remove(Draft& draft, Handle handle);

} // namespace ib::editor
