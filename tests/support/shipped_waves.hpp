#pragma once

#include "base/core/files.hpp"
#include "rules/survival/plan.hpp"
#include "support/folders.hpp"

namespace ib::test {

/// The game's own survival.toml. A copy, free to change.
inline survival::Plan shipped_waves(const Rules& rules) {
    Diagnostics problems;
    const std::filesystem::path file = source_folder() / "data/survival.toml";
    return survival::parse_plan({file.string(), read_file(file, problems).value()}, rules, problems).value();
}

/// A bare arena, with one tank of that kind in every wave.
inline survival::Plan waves_of_one(const Rules& rules, const std::string& kind) {
    survival::Plan plan = shipped_waves(rules);
    plan.arena.layers.clear();
    plan.worths = {{kind, plan.waves.first_budget}};
    plan.groups = {{.tanks = {kind}}};
    return plan;
}

} // namespace ib::test
