#include "rules/nav/search.hpp"
#include "tools/bench/moving_ai.hpp"
#include "tools/bench/paths.hpp"

#include <gtest/gtest.h>

namespace ib::bench {
namespace {

constexpr std::string_view map_header = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n";

template <class Read>
std::string complaint_about(std::string_view text, Read read) {
    Diagnostics diagnostics;
    Source source("f", text, diagnostics);
    return read(source) ? "" : headline_of(diagnostics.all().front());
}

TEST(MovingAi, FilesWithWindowsLineEndsAndBlankLinesGiveBothSearchesTheSameLength) {
    Diagnostics diagnostics;
    Source map("map", std::string(map_header) + ".T.\r\n.G.\r\n\r\n", diagnostics);
    Source scenario("scen", "version 1\n0\tmy maps/a.map\t3\t2\t0\t0\t2\t0\t99.5\n\n\n", diagnostics);
    const auto costs = read_benchmark_map(map);
    const auto queries = read_benchmark_queries(scenario, 3, 2);
    ASSERT_TRUE(costs && queries && queries->size() == 1) << diagnostics.text();

    const nav::Grid grid(*costs);
    nav::Search search;
    std::vector<Tile> path;
    ASSERT_TRUE(find_path(search, grid, 1, queries->front().start, queries->front().goal, path));
    EXPECT_EQ(nav::path_length(path), 4);
    ASSERT_TRUE(PlainSearch(*costs).find_path(queries->front().start, queries->front().goal, path));
    EXPECT_EQ(nav::path_length(path), 4);
}

TEST(MovingAi, ABadMapIsRefusedWithItsPlace) {
    const auto complaint = [](const std::string& text) { return complaint_about(text, read_benchmark_map); };
    const std::string header(map_header);
    EXPECT_TRUE(complaint("").starts_with("f:1:1: error: a map must begin"));
    EXPECT_TRUE(complaint("height 99999999999\n").starts_with("f:1:8: error: height must be"));
    EXPECT_TRUE(complaint(header + "...\n.x.\n").starts_with("f:6:2: error: 'x' is no tile"));
    EXPECT_TRUE(complaint(header + "...\n..").starts_with("f:6:1: error: row 2 of 2 has 2 tiles"));
    EXPECT_TRUE(complaint(header + "...\n...\n...").starts_with("f:7:1: error: more rows"));
}

TEST(MovingAi, ABadQueryIsRefusedWithItsPlace) {
    const auto complaint = [](std::string_view text) {
        return complaint_about(text, [](Source& source) { return read_benchmark_queries(source, 3, 2); });
    };
    EXPECT_TRUE(complaint("version 1\n0 a 3 2 0 0 3 0 1").starts_with("f:2:13: error: x must be"));
    EXPECT_TRUE(complaint("version 1\n0 a 3 2 0 0").starts_with("f:2:1: error: a query has nine"));
    EXPECT_TRUE(complaint("version 1\n").starts_with("f:1:1: error: there are no queries"));
}

} // namespace
} // namespace ib::bench
