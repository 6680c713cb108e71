#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

/// Tanks on ground that hurts, and goals beyond it. A dash across may be what the maker means, so none is an
/// error.
void check_harm(Inspection& in);

} // namespace ib
