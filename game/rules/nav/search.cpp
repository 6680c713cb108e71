#include "rules/nav/search.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <numbers>

namespace ib::nav {
namespace {

// Half a step over plain ground. 239 / 169 is within nine parts in a million of the square root of 2.
constexpr std::uint32_t half_straight = 169;
constexpr std::uint32_t half_diagonal = 239;
static_assert(2 * half_diagonal * (highest_cost + 1) < BucketQueue::span);

constexpr std::uint8_t no_arrival = steps.size();

constexpr unsigned bit_for(int way) {
    return 1U << ((way + 8) % 8);
}

// On even ground, most neighbours of a tile are reached at least as cheaply without passing through it,
// by taking diagonal steps before straight ones. That leaves straight on, the two parts of a diagonal,
// and the way round a wall that has just been passed.
constexpr std::uint8_t moves_worth_trying(int arrival, unsigned moves) {
    unsigned wanted = bit_for(arrival);
    for (const int side : {-1, 1}) {
        if (arrival % 2 == 1) {
            wanted |= bit_for(arrival + side);
        } else if ((moves & bit_for(arrival + 3 * side)) == 0) {
            wanted |= bit_for(arrival + side) | bit_for(arrival + 2 * side);
        }
    }
    return static_cast<std::uint8_t>(arrival == no_arrival ? moves : moves & wanted);
}

constexpr auto pruned_moves = [] {
    std::array<std::array<std::uint8_t, 256>, no_arrival + 1> table{};
    for (int arrival = 0; arrival <= no_arrival; ++arrival) {
        for (unsigned moves = 0; moves < 256; ++moves) {
            table[arrival][moves] = moves_worth_trying(arrival, moves);
        }
    }
    return table;
}();

} // namespace

void Search::begin(const Grid& grid, int size, Tile origin, std::optional<Tile> goal) {
    grid_ = &grid;
    size_ = size;
    width_ = grid.width();
    origin_ = origin;
    goal_ = goal;
    expanded_ = 0;

    const std::size_t tiles = static_cast<std::size_t>(width_) * grid.height();
    if (nodes_.size() != tiles || search_ == std::numeric_limits<std::uint16_t>::max()) {
        nodes_.assign(tiles, {});
        search_ = 0;
    }
    ++search_;
    open_.reset(tiles, estimate(origin));
    if (grid.fits(origin, size)) {
        cells_ = &grid.cells(size)[{0, 0}];
        nodes_[index_of(origin)] = {0, search_, no_arrival, false};
        open_.push(index_of(origin), estimate(origin));
    }
}

bool Search::reach(Tile tile) {
    if (!grid_->connected(origin_, tile, size_)) {
        return false;
    }
    const Node& wanted = nodes_[index_of(tile)];
    while (wanted.search != search_ || !wanted.settled) {
        expand(open_.pop());
    }
    return true;
}

Tile Search::towards_origin(Tile reached) const {
    const std::uint8_t arrival = nodes_[index_of(reached)].arrival;
    return arrival == no_arrival ? reached : reached - steps[arrival];
}

std::uint32_t Search::estimate(Tile tile) const {
    if (!goal_) {
        return 0;
    }
    const auto across = static_cast<std::uint32_t>(std::abs(tile.x - goal_->x));
    const auto down = static_cast<std::uint32_t>(std::abs(tile.y - goal_->y));
    return 2 * (half_straight * std::max(across, down) +
                (half_diagonal - half_straight) * std::min(across, down));
}

void Search::expand(int index) {
    ++expanded_;
    nodes_[index].settled = true;
    const Node node = nodes_[index];
    const Cell cell = cells_[index];
    const Tile tile{index % width_, index / width_};

    for (unsigned moves = cell.even ? pruned_moves[node.arrival][cell.moves] : cell.moves; moves != 0;
         moves &= moves - 1) {
        const int way = std::countr_zero(moves);
        const Tile next_tile = tile + steps[way];
        const int next_index = index_of(next_tile);
        const int driven = way + 4; // towards the origin
        const int both_halves =
            cell.even ? 2 * cell.cost : cell.cost_along(driven) + cells_[next_index].cost_along(driven);
        const std::uint32_t cost = node.cost + (way % 2 == 1 ? half_diagonal : half_straight) * both_halves;
        Node& next = nodes_[next_index];
        const bool seen = next.search == search_;
        if (seen && (next.settled || next.cost <= cost)) {
            continue;
        }
        const std::uint32_t still_to_go = estimate(next_tile);
        if (seen) {
            open_.erase(next_index, next.cost + still_to_go);
        }
        next = {cost, search_, static_cast<std::uint8_t>(way), false};
        open_.push(next_index, cost + still_to_go);
    }
}

bool find_path(Search& search, const Grid& grid, int size, Tile from, Tile to, std::vector<Tile>& path) {
    path.clear();
    // Searching back from the end leaves the path in driving order.
    search.begin(grid, size, to, from);
    if (!search.reach(from)) {
        return false;
    }
    trace_path(search, from, path.max_size(), path);
    return true;
}

void trace_path(const Search& search, Tile from, std::size_t limit, std::vector<Tile>& path) {
    path.assign(1, from);
    for (Tile next = search.towards_origin(from); next != path.back() && path.size() < limit;
         next = search.towards_origin(next)) {
        path.push_back(next);
    }
}

double path_length(const std::vector<Tile>& path) {
    double length = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const Tile step = path[index] - path[index - 1];
        length += step.x != 0 && step.y != 0 ? std::numbers::sqrt2 : 1;
    }
    return length;
}

} // namespace ib::nav
