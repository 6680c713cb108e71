#include "rules/survival/arena.hpp"
#include "rules/survival/seeds.hpp"
#include "run.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ib::test {
namespace {

constexpr std::uint64_t arenas_tried = 150;

const std::vector<Level>& arenas() {
    static const std::vector<Level> levels = [] {
        const survival::Plan plan = shipped_plan();
        std::vector<Level> made;
        made.reserve(arenas_tried);
        for (std::uint64_t seed = 0; seed < arenas_tried; ++seed) {
            made.push_back(survival::make_arena(plan.arena, *survival_rules(), seed));
        }
        return made;
    }();
    return levels;
}

std::string drawing_of(const Level& level) {
    std::string drawing;
    level.terrain.for_each_tile([&](Tile tile) {
        drawing += tile.x == 0 ? "\n" : "";
        drawing += survival_rules()->terrain[level.terrain[tile]].letter;
    });
    return drawing;
}

/// By flooding, so that it does not lean on the grid that the generator asks.
int count_regions(const Level& level, int size) {
    TileMap<int> unvisited(level.terrain.width(), level.terrain.height(), 1);
    level.terrain.for_each_tile([&](Tile wall) {
        const TerrainKind& ground = survival_rules()->terrain[level.terrain[wall]];
        for (int cell = 0; cell < size * size && (ground.stops_tanks || ground.hurts()); ++cell) {
            if (const Tile tile = wall - Tile{cell % size, cell / size}; unvisited.contains(tile)) {
                unvisited[tile] = 0;
            }
        }
    });
    const std::function<int(Tile)> flood = [&](Tile tile) {
        if (unvisited.value_or(tile, 0) == 0) {
            return 0;
        }
        unvisited[tile] = 0;
        for (const Tile step : {Tile{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            flood(tile + step);
        }
        return 1;
    };
    int regions = 0;
    level.terrain.for_each_tile([&](Tile tile) { regions += flood(tile); });
    return regions;
}

TEST(Arena, IsConnectedForEveryHullUpToABoss) {
    for (const Level& arena : arenas()) {
        for (const int size : {1, 2, 3}) {
            ASSERT_EQ(count_regions(arena, size), 1) << "size " << size << drawing_of(arena);
        }
    }
}

TEST(Arena, StartsThePlayerOnBareFloor) {
    for (const Level& arena : arenas()) {
        EXPECT_EQ(arena.terrain[arena.start], terrain_id(*survival_rules(), "floor"));
        EXPECT_EQ(std::ranges::count(arena.props, arena.start, &Placement::at), 0);
    }
}

TEST(Arena, AlwaysHasSteelToBendShotsRound) {
    constexpr int outer_wall = 2 * 32 + 2 * 14;
    for (const Level& arena : arenas()) {
        EXPECT_GE(std::ranges::count(drawing_of(arena), '#'), outer_wall + 4) << drawing_of(arena);
    }
}

TEST(Arena, FollowsFromItsSeedAndDiffersWithIt) {
    EXPECT_EQ(drawing_of(survival::make_arena(shipped_plan().arena, *survival_rules(), 7)),
              drawing_of(arenas()[7]));
    std::set<std::string> drawings;
    std::set<std::string> worlds;
    for (const Level& arena : arenas()) {
        drawings.insert(drawing_of(arena));
        worlds.insert(arena.world);
    }
    EXPECT_EQ(drawings.size(), arenas_tried);
    EXPECT_EQ(worlds.size(), 5U);
}

TEST(Arena, TurnsABeltWithItsMotif) {
    survival::ArenaPlan plan = shipped_plan().arena;
    survival::Motif belt(2, 1, '>');
    belt[{1, 0}] = ',';
    plan.layers = {{.region = survival::Region::field, .motifs = {belt}}};
    std::set<Way> ways;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Level arena = survival::make_arena(plan, *survival_rules(), seed);
        arena.terrain.for_each_tile([&](Tile tile) {
            if (const Flow& flow = survival_rules()->terrain[arena.terrain[tile]].flow; flow.carry > 0) {
                ways.insert(flow.towards);
                EXPECT_EQ(arena.terrain[tile + step_of(flow.towards)], terrain_id(*survival_rules(), "mud"))
                    << drawing_of(arena);
            }
        });
    }
    EXPECT_EQ(ways.size(), 4U);
}

TEST(Arena, RefusesAMotifThatWouldCutItInTwo) {
    survival::ArenaPlan plan = shipped_plan().arena;
    plan.layers = {{.region = survival::Region::centre, .motifs = {survival::Motif(2, 14, '~')}}};
    EXPECT_EQ(std::ranges::count(drawing_of(survival::make_arena(plan, *survival_rules(), 1)), '~'), 0);
}

TEST(Seeds, TheDailyOneIsTheDateAndACasualOneIsShort) {
    EXPECT_EQ(survival::daily_seed(std::chrono::year(2027) / 3 / 9), 20'270'309U);
    for (std::uint64_t entropy = 0; entropy < 100; ++entropy) {
        EXPECT_EQ(std::to_string(survival::casual_seed(entropy)).size(), 6U);
    }
}

} // namespace
} // namespace ib::test
