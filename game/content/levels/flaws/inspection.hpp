#pragma once

#include "content/levels/flaws.hpp"
#include "content/levels/reach.hpp"

#include <fmt/format.h>

namespace ib {

/// A level that is being searched for flaws, and those found so far.
struct Inspection {
    const Level& level;
    const Rules& rules;
    Reach reach;
    std::vector<Flaw> flaws;

    void fail(std::optional<Tile> at, std::string message) {
        flaws.push_back({Severity::error, at, std::move(message)});
    }
    void warn(Tile at, std::string message) { flaws.push_back({Severity::warning, at, std::move(message)}); }

    /// As the level starts.
    const TerrainKind& terrain_at(Tile tile) const { return rules.terrain[level.terrain[tile]]; }
};

inline std::string thing_at(std::string_view name, Tile tile) {
    return fmt::format("the {} at [{}, {}]", name, tile.x, tile.y);
}

} // namespace ib
