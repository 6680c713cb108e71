#pragma once

#include "tools/bench/moving_ai.hpp"

#include <cstdint>
#include <vector>

namespace ib::bench {

/// Textbook A* with a binary heap: the yardstick for `nav::Search`, and used for nothing else. To be a fair
/// one, it too keeps its memory between searches, stamps instead of clearing, and breaks ties towards the
/// goal. It knows only wall (0) and ground.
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

struct PathsResult {
    std::vector<std::optional<double>> lengths; ///< none where there is no way
    int as_claimed = 0;
    double mean_us = 0;
    double mean_expanded = 0;
    // Over the compared queries only.
    int compared = 0;
    double plain_mean_us = 0;
    double speed_ratio = 0;
};

/// Times the game's search on every query, and `PlainSearch` on some. There must be at least one.
PathsResult time_paths(const TileMap<std::uint8_t>& costs, const std::vector<Query>& queries);

} // namespace ib::bench
