#pragma once

#include "rules/match/match.hpp"
#include "rules/survival/plan.hpp"

namespace ib::survival {

/// Makes a setup a survival run: gives it the arena of its seed, and a referee. The run is then a `Match`
/// like any other, whose frames have a `Standing`, and follows from its setup and commands alone.
match::Setup run_setup(match::Setup setup, std::shared_ptr<const Plan> plan);

} // namespace ib::survival
