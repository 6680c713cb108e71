#pragma once

#include "rules/ai/agent.hpp"

namespace ib::ai {

/// Corrects a command for the ground: it leans against a belt, stops short of what hurts, and makes for firm
/// ground if it is being hurt or carried to harm. A tank with nowhere to go otherwise rides the belt.
void keep_footing(const Agent& agent, Command& command);

} // namespace ib::ai
