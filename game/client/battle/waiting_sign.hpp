#pragma once

#include "client/battle/live_battle.hpp"

namespace ib::client {

/// Says that the battle waits for a first move, and which tank is whose.
void draw_waiting_sign(ui::Gui& gui, const Prompts& prompts, const LiveBattle& battle);

} // namespace ib::client
