#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Chooses a target, and finds what the crew can see, hear and remember of it.
void perceive(Crew& crew);

} // namespace ib::ai
