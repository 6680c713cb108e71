#pragma once

#include "base/core/files.hpp"
#include "rules/survival/plan.hpp"

// This header goes once its users have moved to `parse_plan`.

namespace ib::survival {

inline std::optional<Plan> read_plan(const std::filesystem::path& data_folder, const Rules& rules,
                                     Diagnostics& diagnostics) {
    const std::filesystem::path path = data_folder / "survival.toml";
    const auto bytes = read_file(path, diagnostics);
    return bytes ? parse_plan({path.string(), *bytes}, rules, diagnostics) : std::nullopt;
}

} // namespace ib::survival
