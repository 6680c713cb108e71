#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Keeps a friend between itself and its target. False unless it is an escort, with someone to guard.
bool escort(Crew& crew);

} // namespace ib::ai
