#include "base/core/random.hpp"
#include "drawn_grid.hpp"
#include "rules/nav/search.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <map>
#include <numbers>

namespace ib::nav {
namespace {

using test::drawn_grid;
using Costs = TileMap<std::uint8_t>;

constexpr double no_way = -1;

// The reference knows only the raw costs, and shares nothing with Grid or Search.
int square_cost(const Costs& costs, Tile corner, int size) {
    int dearest = 0;
    for (int index = 0; index < size * size; ++index) {
        const int cost = costs.value_or(corner + Tile{index % size, index / size}, 0);
        if (cost == 0) {
            return 0;
        }
        dearest = std::max(dearest, cost);
    }
    return dearest;
}

double step_cost(const Costs& costs, Tile from, Tile to, int size) {
    for (const Tile tile : {from, to, Tile{from.x, to.y}, Tile{to.x, from.y}}) {
        if (square_cost(costs, tile, size) == 0) {
            return no_way;
        }
    }
    const double length = from.x != to.x && from.y != to.y ? std::numbers::sqrt2 : 1;
    return length * (square_cost(costs, from, size) + square_cost(costs, to, size)) / 2;
}

TileMap<double> dijkstra(const Costs& costs, Tile origin, int size) {
    TileMap<double> best(costs.width(), costs.height(), no_way);
    std::multimap<double, Tile> open;
    if (square_cost(costs, origin, size) != 0) {
        open.emplace(0, origin);
    }
    while (!open.empty()) {
        const auto [cost, tile] = *open.begin();
        open.erase(open.begin());
        if (best[tile] != no_way) {
            continue;
        }
        best[tile] = cost;
        for (const Tile step : steps) {
            if (const double more = step_cost(costs, tile, tile + step, size); more != no_way) {
                open.emplace(cost + more, tile + step);
            }
        }
    }
    return best;
}

void assert_costs(const Costs& costs, const std::vector<Tile>& path, int size, double expected) {
    double total = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        RC_ASSERT(std::ranges::count(steps, path[index] - path[index - 1]) == 1);
        const double step = step_cost(costs, path[index - 1], path[index], size);
        RC_ASSERT(step != no_way);
        total += step;
    }
    RC_ASSERT(std::abs(total - expected) <= expected * 1e-5);
}

Tile any_tile(Random& random, const Costs& costs) {
    const int x = random.below(costs.width());
    return {x, random.below(costs.height())};
}

Costs random_ground(Random& random, int size) {
    const int width = 4 + random.below(20);
    Costs costs(width, 4 + random.below(20), 1);
    for (int patches = random.below(8); patches > 0; --patches) {
        const Tile middle = any_tile(random, costs);
        const int reach = random.below(5);
        const auto cost = static_cast<std::uint8_t>(1 + random.below(highest_cost));
        costs.for_each_tile([&](Tile tile) {
            if (std::abs(tile.x - middle.x) + std::abs(tile.y - middle.y) <= reach) {
                costs[tile] = cost;
            }
        });
    }
    const float walls = random.between(0, 0.45F) / static_cast<float>(size * size);
    costs.for_each_tile([&](Tile tile) { costs[tile] = random.chance(walls) ? 0 : costs[tile]; });
    return costs;
}

void assert_agrees(Random& random, const Costs& costs, const Grid& grid, int size) {
    const Tile goal = any_tile(random, costs);
    const TileMap<double> best = dijkstra(costs, goal, size);
    Search own;
    Search shared;
    shared.begin(grid, size, goal);
    std::vector<Tile> path;
    for (int query = 0; query < 12; ++query) {
        const Tile start = any_tile(random, costs);
        const bool open = best[start] != no_way;
        RC_ASSERT(find_path(own, grid, size, start, goal, path) == open);
        RC_ASSERT(shared.reach(start) == open);
        if (open) {
            RC_ASSERT(path.front() == start && path.back() == goal);
            assert_costs(costs, path, size, best[start]);
            trace_path(shared, start, path.max_size(), path);
            assert_costs(costs, path, size, best[start]);
        }
    }
}

TEST(Search, AgreesWithDijkstraOnAnyGroundForEveryHullAsWallsFallAndRise) {
    EXPECT_TRUE(rc::check([] {
        Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
        const int size = random.chance(0.8F) ? 1 + random.below(2) : 3 + random.below(2);
        Costs costs = random_ground(random, size);
        Grid grid(costs);
        for (int round = 0; round < 4; ++round) {
            assert_agrees(random, costs, grid, size);
            for (int change = 0; change < 25; ++change) {
                const Tile tile = any_tile(random, costs);
                if (costs[tile] == 0 || random.chance(0.03F)) {
                    costs[tile] = costs[tile] == 0 ? 1 : 0;
                    grid.set_cost(tile, costs[tile]);
                }
            }
        }
    }));
}

TEST(Search, NeverCutsACorner) {
    const Grid grid = drawn_grid({".#", //
                                  ".."});
    Search search;
    std::vector<Tile> path;
    ASSERT_TRUE(find_path(search, grid, 1, {0, 0}, {1, 1}, path));
    EXPECT_EQ(path_length(path), 2);
}

TEST(Search, KnowsWithoutSearchingThatAGoalIsCutOffUntilTheWallIsDown) {
    Grid grid = drawn_grid({"...#...", //
                            "...#...", //
                            "...#..."});
    Search search;
    std::vector<Tile> path;
    EXPECT_FALSE(find_path(search, grid, 1, {0, 0}, {5, 0}, path));
    EXPECT_EQ(search.expanded(), 0);

    grid.set_cost({3, 1}, 1);
    EXPECT_TRUE(find_path(search, grid, 1, {0, 0}, {5, 0}, path));
    EXPECT_FALSE(find_path(search, grid, 2, {0, 0}, {5, 0}, path));

    grid.set_cost({3, 2}, 1);
    EXPECT_TRUE(find_path(search, grid, 2, {0, 0}, {5, 0}, path));
}

TEST(Search, AnyNumberOfChasersExpandEachTileAtMostOnce) {
    const Costs costs(40, 40, 1);
    const Grid grid(costs);
    Search search;
    search.begin(grid, 1, {20, 20});
    ASSERT_TRUE(search.reach({22, 20}));
    EXPECT_LT(search.expanded(), 25);

    costs.for_each_tile([&](Tile tile) { ASSERT_TRUE(search.reach(tile)); });
    EXPECT_EQ(search.expanded(), 40 * 40);
}

TEST(Search, StaysRightWhenItsStampsWrapRound) {
    const Grid grid = drawn_grid({"...#.."});
    Search search;
    std::vector<Tile> path;
    ASSERT_TRUE(find_path(search, grid, 1, {0, 0}, {2, 0}, path));
    for (int count = 0; count < 65'535; ++count) {
        search.begin(grid, 1, {5, 0});
    }
    ASSERT_TRUE(find_path(search, grid, 1, {2, 0}, {0, 0}, path));
    EXPECT_EQ(path_length(path), 2);
}

} // namespace
} // namespace ib::nav
