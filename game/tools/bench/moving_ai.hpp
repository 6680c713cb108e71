#pragma once

#include "base/core/source.hpp"
#include "base/core/tile.hpp"

#include <cstdint>
#include <optional>
#include <vector>

// The Moving AI Lab's benchmark formats: https://movingai.com/benchmarks/formats.html

namespace ib::bench {

struct Query {
    Tile start;
    Tile goal;
    double claimed_length = 0;
};

/// A `.map` file, as costs for a `Grid`. Swamp is plain ground, and water is wall.
std::optional<TileMap<std::uint8_t>> read_benchmark_map(Source& source);

/// A `.scen` file, for a map of that size.
std::optional<std::vector<Query>> read_benchmark_queries(Source& source, int width, int height);

} // namespace ib::bench
