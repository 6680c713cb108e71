#pragma once

#include "client/battle/live_battle.hpp"

namespace ib::client {

/// The pause menu over that battle, with nothing on offer for practice.
to::Pause pause_menu_of(const LiveBattle& battle, BattleActions actions);
/// The player has asked for it, or has been called away.
bool asks_for_pause(const User& user, const platform::Input& input);

} // namespace ib::client
