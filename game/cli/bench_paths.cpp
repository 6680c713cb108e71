#include "base/core/files.hpp"
#include "base/core/json.hpp"
#include "cli/commands.hpp"
#include "cli/stopwatch.hpp"
#include "rules/nav/search.hpp"
#include "tools/bench/moving_ai.hpp"
#include "tools/bench/plain_search.hpp"

#include <fmt/core.h>

#include <iostream>

namespace ib::cli {
namespace {

/// The yardstick is slow, so it runs on no more than this many queries, evenly spread.
constexpr std::size_t most_compared_queries = 400;
constexpr double length_tolerance = 1e-4;

struct PathsOptions {
    std::string map;
    std::string scenario;
    bool json = false;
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

PathsResult run_queries(const TileMap<std::uint8_t>& costs, const std::vector<nav::Query>& queries) {
    const nav::Grid grid(costs);
    nav::Search search;
    search.begin(grid, 1, {}); // takes its memory before the clock starts, as the yardstick does
    nav::PlainSearch plain(costs);
    std::vector<Tile> path;
    const std::size_t stride = (queries.size() + most_compared_queries - 1) / most_compared_queries;
    const auto count = static_cast<double>(queries.size());

    PathsResult result;
    double own_compared_us = 0;
    double plain_us = 0;
    for (const nav::Query& query : queries) {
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

std::string paths_as_json(const PathsResult& result) {
    const auto length_as_json = [](const std::optional<double>& length) {
        return length ? Json(*length) : Json();
    };
    return Json::object({{"queries", result.lengths.size()},
                         {"as_claimed", result.as_claimed},
                         {"mean_us", result.mean_us},
                         {"mean_expanded", result.mean_expanded},
                         {"compared", result.compared},
                         {"plain_mean_us", result.plain_mean_us},
                         {"speed_ratio", result.speed_ratio},
                         {"lengths", Json::list_of(result.lengths, length_as_json)}})
        .text();
}

std::string paths_as_table(const PathsResult& result) {
    return fmt::format("queries                  {:>10}\n"
                       "lengths as claimed       {:>10}  (within 0.01%)\n"
                       "tiles expanded, mean     {:>10.0f}\n"
                       "the game's A*, mean      {:>10.1f}  us\n"
                       "binary-heap A*, mean     {:>10.1f}  us, on {} of the queries\n"
                       "times as fast, on those  {:>10.2f}",
                       result.lengths.size(), result.as_claimed, result.mean_expanded, result.mean_us,
                       result.plain_mean_us, result.compared, result.speed_ratio);
}

template <class Read>
auto read_benchmark_file(const std::string& path, Diagnostics& diagnostics, Read read) {
    const auto bytes = read_file(path, diagnostics);
    Source source(path, bytes.value_or(""), diagnostics);
    return bytes && source.ok() ? read(source) : std::nullopt;
}

Status bench_paths(const PathsOptions& options) {
    Diagnostics diagnostics;
    const auto costs = read_benchmark_file(options.map, diagnostics, nav::read_benchmark_map);
    const auto read_queries = [&](Source& source) {
        return nav::read_benchmark_queries(source, costs->width(), costs->height());
    };
    const auto queries =
        costs ? read_benchmark_file(options.scenario, diagnostics, read_queries) : std::nullopt;
    report(diagnostics);
    if (!queries) {
        return Status::failure;
    }
    const PathsResult result = run_queries(*costs, *queries);
    std::cout << (options.json ? paths_as_json(result) : paths_as_table(result)) << '\n';
    return Status::success;
}

} // namespace

void declare_bench_paths(Syntax bench) {
    const auto options = std::make_shared<PathsOptions>();
    Syntax paths = bench.command("paths", "Time the enemies' A* on a Moving AI map, beside a plain one");
    paths.text("MAP", "MAP", options->map, "The .map file");
    paths.text("SCEN", "SCEN", options->scenario, "The .scen file of queries");
    paths.flag("--json", options->json, "Print one line of JSON, with every length found");
    paths.action([options] { return bench_paths(*options); });
}

} // namespace ib::cli
