#include "base/core/angle.hpp"
#include "base/core/random.hpp"
#include "base/core/ticks.hpp"
#include "base/core/tile.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace ib {

TEST(Angle, DirectionAgreesWithTheStandardLibrary) {
    for (int tenths = -7200; tenths <= 7200; ++tenths) {
        const Degrees angle = static_cast<float>(tenths) / 10;
        const double radians = angle * std::numbers::pi / 180;
        ASSERT_NEAR(direction(angle).x, std::cos(radians), 1e-7) << angle;
        ASSERT_NEAR(direction(angle).y, std::sin(radians), 1e-7) << angle;
    }
}

TEST(Angle, HeadingUndoesDirection) {
    for (int tenths = -1799; tenths <= 1800; ++tenths) {
        const Degrees angle = static_cast<float>(tenths) / 10;
        ASSERT_NEAR(heading_of(direction(angle) * 37), angle, 3e-5);
    }
    EXPECT_EQ(heading_of({}), 0);
}

TEST(Angle, TurnsTakeTheShortWayAcrossTheSeam) {
    EXPECT_EQ(turn_between(350, 10), 20);
    EXPECT_EQ(turn_between(-170, 170), -20);
    EXPECT_EQ(turned_towards(175, -170, 10), -175);
    EXPECT_EQ(wrapped(-180), 180);
}

TEST(Random, StaysInRangeAndSpreadsEvenly) {
    Random random(7);
    float sum = 0;
    for (int draw = 0; draw < 10'000; ++draw) {
        const float value = random.between(2, 4);
        ASSERT_GE(value, 2);
        ASSERT_LE(value, 4);
        sum += value;
    }
    EXPECT_NEAR(sum / 10'000, 3, 0.02);
}

TEST(Ticks, SecondsRoundToTheNearestTick) {
    EXPECT_EQ(to_ticks(0.2F), 12);
    EXPECT_EQ(to_ticks(0.008F), 0);
    EXPECT_EQ(to_ticks(0.009F), 1);
}

TEST(Tile, CentresAndTilesMatchForEveryHullSize) {
    EXPECT_EQ(centre_of({3, 2}), (Vec2{3.5F, 2.5F}));
    for (int size = 1; size <= 4; ++size) {
        EXPECT_EQ(tile_at(centre_of({3, 2}, size), size), (Tile{3, 2}));
    }
}

TEST(Tile, ABlockIsGoneThroughRowByRowAndMayBeEmpty) {
    const auto tiles_of = [](TileBlock block) {
        std::vector<Tile> tiles;
        for (const Tile tile : block) {
            tiles.push_back(tile);
        }
        return tiles;
    };
    EXPECT_EQ(tiles_of(tiles_under({-1, 4}, 2)), (std::vector<Tile>{{-1, 4}, {0, 4}, {-1, 5}, {0, 5}}));
    EXPECT_EQ(tiles_of(tiles_near({2.9F, 0.5F}, 0.4F)), (std::vector<Tile>{{2, 0}, {3, 0}}));
    EXPECT_EQ(tiles_of(tiles_round({}, 2)).size(), 25U);
    EXPECT_TRUE(tiles_of({{3, 0}, {2, 5}}).empty());
    EXPECT_TRUE(tiles_of({{0, 3}, {5, 1}}).empty());
}

} // namespace ib
