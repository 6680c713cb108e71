#include "cli/replays.hpp"

#include "records/replay/replay_file.hpp"
#include "records/replay/verify.hpp"

#include <fmt/core.h>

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

} // namespace ib::cli
