#pragma once

#include "tools/balance/findings.hpp"

// Whether the hulls are a match for each other.

namespace ib::balance {

/// Fills in the study's `hulls`, on the reference difficulty. A level that fixes its hull gets none.
void try_hulls(const Plan& plan, Study& study, const std::function<void()>& on_series);

/// For each hull, whether the expert wins every level, and how its times compare with the standard one's.
std::vector<Finding> judge_hulls(std::span<const Study> studies);

} // namespace ib::balance
