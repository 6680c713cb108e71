#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Decides where to drive, and how fast, for any state but `patrol`.
void manoeuvre(Crew& crew);

} // namespace ib::ai
