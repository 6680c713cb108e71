#include "tools/bench/paths.hpp"

#include "base/core/tile.hpp"
#include "rules/nav/grid.hpp"
#include "rules/nav/search.hpp"
#include "tools/bench/stopwatch.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>
#include <utility>
#include <vector>

namespace ib::bench {
namespace {

/// The yardstick is slow, so it runs on no more than this many queries, evenly spread.
constexpr std::size_t most_compared_queries = 400;
constexpr double length_tolerance = 1e-4;

} // namespace

PlainSearch::PlainSearch(TileMap<std::uint8_t> ground)
    : ground_(std::move(ground)), nodes_(ground_.width(), ground_.height()) {}

void PlainSearch::offer(Tile tile, Tile parent, double cost, Tile goal) {
    Node& node = nodes_[tile];
    if (node.search == search_ && (node.closed || node.cost <= cost)) {
        return;
    }
    node = {cost, parent, search_, false};
    const int across = std::abs(tile.x - goal.x);
    const int down = std::abs(tile.y - goal.y);
    heap_.push_back(
        {cost + std::max(across, down) + (std::numbers::sqrt2 - 1) * std::min(across, down), cost, tile});
    std::push_heap(heap_.begin(), heap_.end());
}

bool PlainSearch::find_path(Tile from, Tile to, std::vector<Tile>& path) {
    ++search_;
    heap_.clear();
    path.clear();
    if (is_open(from)) {
        offer(from, from, 0, to);
    }
    while (!heap_.empty()) {
        std::pop_heap(heap_.begin(), heap_.end());
        const Tile tile = heap_.back().tile;
        heap_.pop_back();
        if (tile == to) {
            for (path.push_back(to); path.back() != from;) {
                path.push_back(nodes_[path.back()].parent);
            }
            return true;
        }
        if (std::exchange(nodes_[tile].closed, true)) {
            continue;
        }
        for (const Tile step : nav::steps) {
            const Tile next = tile + step;
            const bool diagonal = step.x != 0 && step.y != 0;
            if (is_open(next) && (!diagonal || (is_open({next.x, tile.y}) && is_open({tile.x, next.y})))) {
                offer(next, tile, nodes_[tile].cost + (diagonal ? std::numbers::sqrt2 : 1), to);
            }
        }
    }
    return false;
}

PathsResult time_paths(const TileMap<std::uint8_t>& costs, const std::vector<Query>& queries) {
    const nav::Grid grid(costs);
    nav::Search search;
    search.begin(grid, 1, {}); // takes its memory before the clock starts, as the yardstick does
    PlainSearch plain(costs);
    std::vector<Tile> path;
    const std::size_t stride = (queries.size() + most_compared_queries - 1) / most_compared_queries;
    const auto count = static_cast<double>(queries.size());

    PathsResult result;
    double own_compared_us = 0;
    double plain_us = 0;
    for (const Query& query : queries) {
        const double time =
            microseconds_for([&] { nav::find_path(search, grid, 1, query.start, query.goal, path); });
        const double length = nav::path_length(path);
        const bool compared = result.lengths.size() % stride == 0;
        result.lengths.push_back(path.empty() ? std::nullopt : std::optional(length));
        result.as_claimed +=
            !path.empty() && std::abs(length - query.claimed_length) <= length * length_tolerance ? 1 : 0;
        result.mean_us += time / count;
        result.mean_expanded += search.expanded() / count;
        if (compared) {
            ++result.compared;
            own_compared_us += time;
            plain_us += microseconds_for([&] { plain.find_path(query.start, query.goal, path); });
        }
    }
    result.plain_mean_us = plain_us / result.compared;
    result.speed_ratio = plain_us / own_compared_us;
    return result;
}

} // namespace ib::bench
