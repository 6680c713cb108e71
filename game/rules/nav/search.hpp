#pragma once

#include "rules/nav/bucket_queue.hpp"
#include "rules/nav/grid.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ib::nav {

/// The cheapest ways out from one tile: A* if it is given a goal, Dijkstra's search if not. It goes only
/// as far as it is asked to and can be resumed, so any number of tanks can share one search from their
/// target. A step costs its length times the mean cost of its two tiles.
///
/// It allocates only when the size of the map changes.
class Search {
public:
    /// `grid` must outlive the search, and stay as it is until the next `begin`.
    void begin(const Grid& grid, int size, Tile origin, std::optional<Tile> goal = std::nullopt);

    /// Searches on until the way to `tile` is certain. False, at once, if there is none.
    bool reach(Tile tile);

    /// The next tile on the way from a reached tile to the origin. The origin gives itself.
    Tile towards_origin(Tile reached) const;

    /// Tiles expanded since `begin`: the measure of work.
    int expanded() const { return expanded_; }

private:
    struct Node {
        std::uint32_t cost = 0;
        std::uint16_t search = 0; ///< the rest is stale unless this is the present search's number
        std::uint8_t arrival = 0; ///< the step that led here
        bool settled = false;
    };

    int index_of(Tile tile) const { return tile.y * width_ + tile.x; }
    std::uint32_t estimate(Tile tile) const;
    void expand(int index);

    const Grid* grid_ = nullptr;
    const Cell* cells_ = nullptr;
    int size_ = 1;
    int width_ = 0;
    Tile origin_;
    std::optional<Tile> goal_;

    std::vector<Node> nodes_;
    BucketQueue open_;
    std::uint16_t search_ = 0;
    int expanded_ = 0;
};

/// Fills `path` with the cheapest way between two tiles, both included. False, and empty, if there is none.
bool find_path(Search& search, const Grid& grid, int size, Tile from, Tile to, std::vector<Tile>& path);

/// Fills `path` with at most `limit` tiles of the way from a reached tile to the search's origin.
void trace_path(const Search& search, Tile from, std::size_t limit, std::vector<Tile>& path);

/// In tiles, whatever the ground.
double path_length(const std::vector<Tile>& path);

} // namespace ib::nav
