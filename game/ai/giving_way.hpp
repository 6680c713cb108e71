#pragma once

#include "ai/crew.hpp"

namespace ib::ai {

// Where two tanks cannot pass, one pulls into the nearest place that is off the other's route.

/// Sends `yielder` out of the way of `asker`. False if it has nowhere to go.
bool make_way(Crew& yielder, const Crew& asker);

/// True until the tank that it is making way for has gone by.
bool still_giving_way(Crew& crew);

} // namespace ib::ai
