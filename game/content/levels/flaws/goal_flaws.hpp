#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

/// Waves come in order, so one that waits for enemies which cannot be hit holds up all the rest.
void check_waves_come(Inspection& in);
/// An exit that cannot be reached, a target that cannot be hit, or an escort that cannot get home.
void check_objective(Inspection& in);

} // namespace ib
