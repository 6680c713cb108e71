#include "base/core/json_line.hpp"
#include "base/core/temporary_folder.hpp"
#include "cli/commands.hpp"
#include "client/screens/board/live_board.hpp"
#include "tools/bench/stopwatch.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>
#include <numeric>

namespace ib::cli {
namespace {

struct BoardBenchOptions {
    std::vector<std::string> replays;
    int count = 1000;
    bool json = false;
};

/// Each under a name of its own, so that no two are the same file.
void fill_board(const std::filesystem::path& folder, const BoardBenchOptions& options) {
    Diagnostics diagnostics;
    for (std::size_t first = 0; first < options.replays.size(); ++first) {
        replay::Replay run = load_replay(options.replays[first]);
        for (std::size_t index = first; std::cmp_less(index, options.count);
             index += options.replays.size()) {
            run.testimony = replay::Testimony{.player = std::to_string(index)};
            replay::write_replay(folder / (std::to_string(index) + ".ibr"), run, diagnostics);
            report(diagnostics);
        }
    }
}

/// What the page does in each frame, but for drawing itself.
JsonValue measure_opening(const Library& library, const std::filesystem::path& folder) {
    const replay::ReplayStore none(library.user_folder / "replays");
    std::optional<client::LiveBoard> board;
    std::vector<double> frames{
        bench::cost_of([&] { board.emplace(library, none).open({folder}); }).processor};
    while (board->checking()) {
        frames.push_back(bench::cost_of([&] { board->work(""); }).processor);
    }
    return {{"verified", board->examined()},
            {"refused", board->standings().refused.size()},
            {"frames", frames.size()},
            {"cpu_ms", std::accumulate(frames.begin(), frames.end(), 0.0)},
            {"first_frame_cpu_ms", frames.front()},
            {"longest_frame_cpu_ms", std::ranges::max(frames)}};
}

std::string openings_table(const JsonValue& readings) {
    std::string table = fmt::format("{:<22}{:>10}{:>10}\n", "opening", "first", "second");
    for (const auto& first : readings["first"].items()) {
        table += fmt::format("{:<22}{:10.0f}{:10.0f}\n", first.key(), first.value().get<double>(),
                             readings["second"][first.key()].get<double>());
    }
    return table;
}

} // namespace

void declare_bench_board(Syntax parent) {
    const auto options = std::make_shared<BoardBenchOptions>();
    Syntax command = parent.command("board", "Measure the board's first and second opening");
    command.texts("REPLAY", options->replays, "The replays to fill it with, in turn");
    command.number("--count", options->count, 1, 10'000, "How many files it holds (1000)");
    command.flag("--json", options->json, "Print one line of JSON");
    command.action([options] {
        const TemporaryFolder scratch;
        const Library library{.user_folder = scratch.path() / "user"};
        fill_board(scratch.path() / "board", *options);
        JsonValue readings;
        for (const char* opening : {"first", "second"}) {
            readings[opening] = measure_opening(library, scratch.path() / "board");
        }
        std::cout << (options->json ? json_line(readings) + '\n' : openings_table(readings));
    });
}

} // namespace ib::cli
