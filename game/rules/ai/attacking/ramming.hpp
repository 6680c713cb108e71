#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Whether the target is in sight, within one charge, and with open ground all the way.
bool has_run_at(const Crew& crew, const sim::Tank& target);

/// Lines up, winds up, charges and gets its breath back. True while that takes the place of driving.
bool work_ram(Crew& crew, Command& command);

} // namespace ib::ai
