#pragma once

#include "tools/balance/findings.hpp"

namespace ib::balance {

/// Fills in the study's `team`, on the plan's reference difficulty. `on_series` is as for `conduct`.
void try_team(const Plan& plan, std::size_t seats, Study& study, const std::function<void()>& on_series);

/// Nothing if no team was tried.
std::vector<Finding> judge_teams(std::span<const Study> studies);

} // namespace ib::balance
