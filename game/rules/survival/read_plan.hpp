#pragma once

#include "base/core/diagnostics.hpp"
#include "rules/survival/plan.hpp"

#include <filesystem>

namespace ib::survival {

/// Reads `survival.toml`, whose names it checks against the rules. Nothing if there was any error.
std::optional<Plan> read_plan(const std::filesystem::path& data_folder, const Rules& rules,
                              Diagnostics& diagnostics);
std::optional<Plan> parse_plan(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics);

} // namespace ib::survival
