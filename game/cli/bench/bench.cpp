#include "base/core/files.hpp"
#include "base/core/json_line.hpp"
#include "cli/commands.hpp"
#include "rules/sim/world.hpp"
#include "tools/bench/horde.hpp"
#include "tools/bench/idle.hpp"
#include "tools/bench/idle_triggers.hpp"
#include "tools/bench/paths.hpp"
#include "tools/range/engagement.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

struct PathsOptions {
    std::string map;
    std::string scenario;
    bool json = false;
};

std::string paths_as_json(const bench::PathsResult& result) {
    JsonValue lengths = JsonValue::array();
    for (const std::optional<double>& length : result.lengths) {
        lengths.push_back(length ? JsonValue(*length) : nullptr);
    }
    return json_line({{"queries", result.lengths.size()},
                      {"as_claimed", result.as_claimed},
                      {"mean_us", result.mean_us},
                      {"mean_expanded", result.mean_expanded},
                      {"compared", result.compared},
                      {"plain_mean_us", result.plain_mean_us},
                      {"speed_ratio", result.speed_ratio},
                      {"lengths", lengths}});
}

std::string paths_as_table(const bench::PathsResult& result) {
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
auto load_benchmark_file(const std::string& path, Read read) {
    Diagnostics diagnostics;
    Source source(path, required(read_file(path, diagnostics), diagnostics), diagnostics);
    return required(source.ok() ? read(source) : std::nullopt, diagnostics);
}

void bench_paths(const PathsOptions& options) {
    const auto costs = load_benchmark_file(options.map, bench::read_benchmark_map);
    const auto queries = load_benchmark_file(options.scenario, [&](Source& source) {
        return bench::read_benchmark_queries(source, costs.width(), costs.height());
    });
    const bench::PathsResult result = bench::time_paths(costs, queries);
    std::cout << (options.json ? paths_as_json(result) : paths_as_table(result)) << '\n';
}

void declare_bench_paths(Syntax parent) {
    const auto options = std::make_shared<PathsOptions>();
    Syntax paths = parent.command("paths", "Time the enemies' A* on a Moving AI map, beside a plain one");
    paths.text("MAP", "MAP", options->map, "The .map file");
    paths.text("SCEN", "SCEN", options->scenario, "The .scen file of queries");
    paths.flag("--json", options->json, "Print one line of JSON, with every length found");
    paths.action([options] { bench_paths(*options); });
}

JsonValue record_as_json(const range::LawRecord& record) {
    return {{"cases", record.cases},
            {"hits", record.hits},
            {"mean_seconds", record.mean_time},
            {"mean_turning", record.mean_turning}};
}

std::string guidance_as_json(const std::vector<range::ReferenceResult>& results) {
    JsonValue laws = JsonValue::array();
    for (const range::ReferenceResult& result : results) {
        JsonValue crosswind = record_as_json(result.crosswind);
        crosswind["mean_last_turn"] = result.crosswind.mean_last_turn;
        crosswind["mean_straying"] = result.crosswind.mean_straying;
        laws.push_back({{"law", name_of(result.guidance)},
                        {"forward", record_as_json(result.forward)},
                        {"wide", record_as_json(result.wide)},
                        {"crosswind", crosswind}});
    }
    return json_line({{"laws", laws}});
}

std::string guidance_as_table(const std::vector<range::ReferenceResult>& results) {
    const auto cells = [](const range::LawRecord& record) {
        return fmt::format("{:>5}/{}{:>7.2f} s{:>6.0f} deg", record.hits, record.cases, record.mean_time,
                           record.mean_turning);
    };
    std::string table = "                launched forward                launched wide\n"
                        "law                hits     time   turning         hits     time   turning\n";
    for (const range::ReferenceResult& result : results) {
        table += fmt::format("{:<14}{}    {}\n", name_of(result.guidance), cells(result.forward),
                             cells(result.wide));
    }
    table += "\n                at a still target, in a crosswind\n"
             "law               hits     time   turning    at the end   blown off\n";
    for (const range::ReferenceResult& result : results) {
        const range::LawRecord& record = result.crosswind;
        table += fmt::format("{:<14}{}{:>8.0f} deg/s{:>12.1f}\n", name_of(result.guidance), cells(record),
                             record.mean_last_turn, record.mean_straying);
    }
    return table + "Time and total turning are means over the hits.";
}

void bench_guidance(bool json) {
    const auto rules = load_rules();
    if (!rules->player.launcher) {
        throw std::runtime_error("the player has no launcher to measure; give it one in data/player.toml");
    }
    std::vector<range::ReferenceResult> results;
    for (const std::string_view law : names_of(Guidance{})) {
        results.push_back(range::fly_reference(*rules->player.launcher, *from_name<Guidance>(law)));
    }
    std::cout << (json ? guidance_as_json(results) : guidance_as_table(results)) << '\n';
}

void declare_bench_guidance(Syntax parent) {
    const auto json = std::make_shared<bool>();
    Syntax guidance = parent.command("guidance", "Fly the reference engagement under each guidance law");
    guidance.flag("--json", *json, "Print one line of JSON");
    guidance.action([json] { bench_guidance(*json); });
}

struct BattleBenchOptions {
    int enemies = 1000;
    int ticks = 10 * ticks_per_second;
    int triggers = 0;
    bool json = false;
};

void bench_triggers(const BattleBenchOptions& options, const CommonOptions& common) {
    const auto rules = load_rules();
    const auto battle_with = [&](int triggers) {
        return match::Match(bench::horde_battle(rules, options.enemies, chosen_difficulty(common, *rules),
                                                common.seed_or_usual(), bench::idle_triggers(triggers)));
    };
    match::Match plain = battle_with(0);
    match::Match scripted = battle_with(options.triggers);
    const auto [without, with] = bench::time_side_by_side(plain, scripted, options.ticks);
    if (options.json) {
        std::cout << json_line({{"enemies", options.enemies},
                                {"triggers", options.triggers},
                                {"ticks", options.ticks},
                                {"tick_us", with},
                                {"plain_tick_us", without},
                                {"trigger_ratio", with / without}})
                  << '\n';
        return;
    }
    std::cout << fmt::format("{} gunners for {} ticks, in two battles that take turns.\n"
                             "a tick with no triggers  {:>8.0f} us\n"
                             "with {:>5} that wait     {:>8.0f} us  {:.3f} times that\n",
                             options.enemies, options.ticks, without, options.triggers, with, with / without);
}

void bench_battle(const BattleBenchOptions& options, const CommonOptions& common) {
    if (options.triggers > 0) {
        bench_triggers(options, common);
        return;
    }
    const auto rules = load_rules();
    match::Match battle(bench::horde_battle(rules, options.enemies, chosen_difficulty(common, *rules),
                                            common.seed_or_usual()));
    const bench::HordeTimes times = bench::time_horde(battle, options.ticks);
    const int side = battle.world().terrain.width();
    const auto [small_idle, large_idle] = bench::time_idling(rules, chosen_difficulty(common, *rules));
    if (options.json) {
        std::cout << json_line({{"enemies", options.enemies},
                                {"side", side},
                                {"ticks", options.ticks},
                                {"tick_us", times.tick},
                                {"physics_us", times.physics},
                                {"tick_p99_us", times.tick_p99},
                                {"frame_us", times.frame},
                                {"chasing", times.chasing},
                                {"moving", times.moving},
                                {"idle_small_us", small_idle},
                                {"idle_large_us", large_idle}})
                  << '\n';
        return;
    }
    std::cout << fmt::format(
        "{} gunners on {} by {} tiles for {} ticks. On average {:.0f} chase and {:.0f} move.\n"
        "Box2D's step     {:>8.0f} us\n"
        "whole tick       {:>8.0f} us  {:.2f} times the step\n"
        "99th percentile  {:>8.0f} us  {:.2f} times the mean\n"
        "making a frame   {:>8.0f} us\n",
        options.enemies, side, side, options.ticks, times.chasing, times.moving, times.physics, times.tick,
        times.tick / times.physics, times.tick_p99, times.tick_p99 / times.tick, times.frame);
    std::cout << fmt::format("An idle tick, with one enemy among bricks on every other tile:\n"
                             "{0:>3} by {0:<3}       {1:>8.1f} us\n"
                             "{2:>3} by {2:<3}       {3:>8.1f} us  {4:.2f} times that\n",
                             bench::small_field, small_idle, bench::large_field, large_idle,
                             large_idle / small_idle);
}

void declare_bench_battle(Syntax parent, const CommonOptions& common) {
    const auto options = std::make_shared<BattleBenchOptions>();
    Syntax battle = parent.command("battle", "Time a tick with a horde of gunners chasing the player");
    battle.number("--enemies", options->enemies, 1, 10'000, "How many gunners: 1000 if not given");
    battle.number("--ticks", options->ticks, 1, 36'000, "How many ticks to time: 600 if not given");
    battle.number("--triggers", options->triggers, 0, 10'000,
                  "Compare a tick with this many idle triggers, and with none");
    battle.flag("--json", options->json, "Print one line of JSON");
    battle.action([options, &common] { bench_battle(*options, common); });
}

} // namespace

void declare_bench(Syntax program, const CommonOptions& common) {
    const Syntax parent = program.command("bench", "Measure a part of the game");
    declare_bench_paths(parent);
    declare_bench_guidance(parent);
    declare_bench_battle(parent, common);
    declare_bench_render(parent, common);
    declare_bench_board(parent);
    declare_bench_practice(parent, common);
    declare_bench_game(parent, common);
}

} // namespace ib::cli
