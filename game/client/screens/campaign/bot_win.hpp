#pragma once

#include "records/replay/replay.hpp"
#include "rules/match/match.hpp"

#include <filesystem>
#include <optional>

namespace ib::client {

/// The expert bot winning that battle, to learn from. Nothing if it loses a few tries.
std::optional<replay::Replay> bot_win(const match::Setup& setup, const std::filesystem::path& data_folder);

} // namespace ib::client
