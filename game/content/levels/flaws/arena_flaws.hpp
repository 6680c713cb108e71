#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

/// What would make an arena unfair or unplayable, and any trigger that would make one of another level.
void check_arena(Inspection& in);

} // namespace ib
