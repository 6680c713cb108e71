#pragma once

#include "cli/common.hpp"
#include "records/replay/replay.hpp"

namespace ib::cli {

/// Nothing, with the problem printed, if the file is bad.
std::optional<replay::Replay> load_replay(const std::filesystem::path& file);

/// Counting from 1. Throws a `UsageError` if there is none such.
const replay::Battle& battle_numbered(const replay::Replay& replay, int number);

/// The setup of one battle in a replay file. Nothing, with the problems printed, if it cannot be run.
std::optional<match::Setup> load_replayed_battle(const std::filesystem::path& file, int number);

} // namespace ib::cli
