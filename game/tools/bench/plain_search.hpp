#pragma once

#include "base/core/tile.hpp"

#include <cstdint>
#include <vector>

namespace ib::nav {

/// Textbook A* with a binary heap: the yardstick for `Search`, and used for nothing else. To be a fair one,
/// it too keeps its memory between searches, stamps instead of clearing, and breaks ties towards the goal.
/// It knows only wall (0) and ground.
class PlainSearch {
public:
    explicit PlainSearch(TileMap<std::uint8_t> ground);

    /// As `nav::find_path`, but from the goal back to the start.
    bool find_path(Tile from, Tile to, std::vector<Tile>& path);

private:
    struct Node {
        double cost = 0;
        Tile parent;
        int search = 0;
        bool closed = false;
    };
    struct Entry {
        double total = 0;
        double cost = 0;
        Tile tile;

        bool operator<(const Entry& other) const {
            return total != other.total ? total > other.total : cost < other.cost;
        }
    };

    bool is_open(Tile tile) const { return ground_.value_or(tile, 0) != 0; }
    void offer(Tile tile, Tile parent, double cost, Tile goal);

    TileMap<std::uint8_t> ground_;
    TileMap<Node> nodes_;
    std::vector<Entry> heap_;
    int search_ = 0;
};

} // namespace ib::nav
