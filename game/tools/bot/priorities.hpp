#pragma once

#include "tools/bot/knowledge.hpp"

// What a foe or a pick-up is worth to the bot. Prices are seconds of driving.

namespace ib::bot {

/// Whether the objective asks for it.
bool must_be_destroyed(const Knowledge& known, const Foe& foe);

/// How many seconds of driving it would give to fight this foe before an ordinary one.
Seconds priority_of(const Knowledge& known, const Foe& foe);

/// The foe as it is to be reckoned with. A convoy does not wait, so it is met farther down its road.
Foe expected(const Knowledge& known, Foe foe);

/// The farthest that it would drive for a pick-up.
Seconds worth_of(const Knowledge& known, const PickupKind& kind);

} // namespace ib::bot
