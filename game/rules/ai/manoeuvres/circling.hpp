#pragma once

#include "rules/ai/crew.hpp"

namespace ib::ai {

/// Drives round its target at its stopping range. False unless it is a circler, near enough and with room.
bool circle(Crew& crew);

} // namespace ib::ai
