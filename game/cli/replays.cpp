#include "cli/replays.hpp"

#include "cli/commands.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"

#include <fmt/core.h>

#include <iostream>

namespace ib::cli {

std::optional<replay::Replay> load_replay(const std::filesystem::path& file) {
    Diagnostics diagnostics;
    auto replay = replay::read_replay(file, diagnostics);
    report(diagnostics);
    return replay;
}

const replay::Battle& battle_numbered(const replay::Replay& replay, int number) {
    if (number > std::ssize(replay.battles)) {
        throw UsageError(
            fmt::format("--battle {}: this replay holds only {}", number, replay.battles.size()));
    }
    return replay.battles[number - 1];
}

std::optional<match::Setup> load_replayed_battle(const std::filesystem::path& file, int number) {
    const auto replay = load_replay(file);
    Diagnostics diagnostics;
    auto setup =
        replay ? replay::setup_of(*replay, battle_numbered(*replay, number), diagnostics) : std::nullopt;
    report(diagnostics);
    return setup;
}

void declare_inputs(Syntax program) {
    struct Options {
        std::string replay;
        int battle = 1;
    };
    const auto options = std::make_shared<Options>();
    Syntax inputs = program.command("inputs", "Print a replay's commands as an input script");
    inputs.text("REPLAY", "", options->replay, "The replay file");
    inputs.number("--battle", options->battle, 1, 10'000, "Which of a run's battles (1)");
    inputs.action([options] {
        const auto replay = load_replay(options->replay);
        if (!replay) {
            return Status::failure;
        }
        std::cout << replay::script_of(*replay, battle_numbered(*replay, options->battle));
        return Status::success;
    });
}

} // namespace ib::cli
