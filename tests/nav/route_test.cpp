#include "drawn_grid.hpp"
#include "rules/nav/route.hpp"
#include "rules/nav/search.hpp"

#include <gtest/gtest.h>

namespace ib::nav {
namespace {

constexpr Hull small_hull{0.4F, 1};

/// Where a point that obeys the route's throttle goes, a twentieth of a tile at a time.
std::vector<Vec2> track_of(const Grid& grid, Tile from, Tile to) {
    Search search;
    std::vector<Tile> path;
    EXPECT_TRUE(find_path(search, grid, 1, from, to, path));
    Route route;
    route.set(small_hull, path);
    std::vector<Vec2> track{centre_of(from)};
    route.pull(grid, track.back());
    while (!route.finished() && track.size() < 2000) {
        track.push_back(track.back() + route.throttle(track.back(), 1) * 0.05F);
        route.advance(grid, track.back());
    }
    EXPECT_EQ(tile_at(track.back()), to);
    return track;
}

TEST(ClearWay, KeepsTheWholeHullOffWalls) {
    const Grid grid = test::drawn_grid({".....", //
                                        "..#..", //
                                        "....."});
    EXPECT_TRUE(clear_way(grid, small_hull, {0.5F, 0.5F}, {4.5F, 0.5F}));
    EXPECT_FALSE(clear_way(grid, small_hull, {0.5F, 0.7F}, {4.5F, 0.7F}));
    EXPECT_FALSE(clear_way(grid, small_hull, {0.5F, 1.5F}, {4.5F, 1.5F}));
    EXPECT_FALSE(clear_way(grid, small_hull, {0.5F, 0.5F}, {5.5F, 0.5F}));
    EXPECT_TRUE(clear_way(grid, small_hull, {1.6F, 1.5F}, {0.5F, 1.5F}))
        << "away from a wall that it touches";
}

TEST(Route, IsPulledStraightInTheOpen) {
    const Grid grid(TileMap<std::uint8_t>(9, 5, 1));
    for (const Vec2 point : track_of(grid, {0, 0}, {8, 3})) {
        EXPECT_LT(distance(point, nearest_on_segment(point, {0.5F, 0.5F}, {8.5F, 3.5F})), 0.01F);
    }
}

TEST(Route, KeepsTheHullOffCorners) {
    const Grid grid = test::drawn_grid({"....", //
                                        "###.", //
                                        "...."});
    for (const Vec2 point : track_of(grid, {0, 0}, {0, 2})) {
        EXPECT_GE(distance(point, {3, 1}), small_hull.radius);
        EXPECT_GE(distance(point, {3, 2}), small_hull.radius);
    }
}

TEST(Route, IsNotPulledAcrossMudThatThePathWentRound) {
    const Grid grid = test::drawn_grid({"..888..", //
                                        "..888..", //
                                        "......."});
    const auto in_mud = [&](Vec2 point) { return grid.cost(tile_at(point)) > 1; };
    EXPECT_LT(std::ranges::count_if(track_of(grid, {0, 0}, {6, 0}), in_mud), 10) << "it may graze a corner";
}

TEST(Route, SlowsByTheSquareRootOfTheDistanceLeft) {
    Route route;
    route.set(small_hull, Vec2{10, 0});
    EXPECT_FLOAT_EQ(route.throttle({5, 0}, 2).x, 1);
    EXPECT_FLOAT_EQ(route.throttle({9.5F, 0}, 2).x, 0.5F);
}

} // namespace
} // namespace ib::nav
