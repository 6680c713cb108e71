#pragma once

#include "rules/ai/learning.hpp"

namespace ib::ai {

/// Chooses among the four states, from what the crew has just perceived.
void choose_tactic(Crew& crew, const School& school);

} // namespace ib::ai
