#pragma once

#include "replay/replay.hpp"

#include <filesystem>

// Whether a replay was played on what this copy of the game ships. Line ends are not compared.

namespace ib::replay {

bool same_text(std::string a, std::string b);

bool has_shipped_rules(const Replay& replay, const std::filesystem::path& data_folder);

/// The file under `folder`, as a path from it, that is that battle's level. Nothing if none is.
std::optional<std::string> shipped_level(const Battle& battle, const std::filesystem::path& folder);

} // namespace ib::replay
