#pragma once

#include "content/levels/flaws/inspection.hpp"

namespace ib {

// A trap or a dash across may be what the maker means, so none of these is an error.

/// Tanks that start or land on ground that hurts.
void check_footing(Inspection& in);
/// An exit or a target that lies beyond such ground.
void check_crossings(Inspection& in);

} // namespace ib
