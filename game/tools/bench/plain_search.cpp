#include "tools/bench/plain_search.hpp"

#include "rules/nav/grid.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

namespace ib::nav {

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
        for (const Tile step : steps) {
            const Tile next = tile + step;
            const bool diagonal = step.x != 0 && step.y != 0;
            if (is_open(next) && (!diagonal || (is_open({next.x, tile.y}) && is_open({tile.x, next.y})))) {
                offer(next, tile, nodes_[tile].cost + (diagonal ? std::numbers::sqrt2 : 1), to);
            }
        }
    }
    return false;
}

} // namespace ib::nav
