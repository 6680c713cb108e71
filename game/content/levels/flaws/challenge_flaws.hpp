#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

/// Warns of each challenge that can never be met.
void check_challenges(Inspection& in);

} // namespace ib
