#pragma once

#include "tools/bot/knowledge.hpp"

#include <vector>

// How the bot behaves among friends. With none, nothing here costs anything. Prices are seconds of driving.
namespace ib::bot {

/// Of standing there: in a friend's way or line of fire, or far from the leader.
Seconds awkwardness_at(const Knowledge& known, Vec2 place);

/// Whether a shell fired now at that point would strike a friend.
bool is_a_friend_between(const Knowledge& known, Vec2 point);

/// Against fighting a foe that nearer friends have locked, and are enough for.
Seconds redundancy_of(const Knowledge& known, const Foe& foe);

/// Whether a friend has the better claim to it: the worse hurt to a repair, and the nearer to anything else.
bool is_left_to_a_friend(const Knowledge& known, const PickupState& pickup);

/// The exit, while it has a leader. It is theirs to end the battle.
std::optional<Vec2> exit_to_keep_off(const Knowledge& known);

/// Whether it falls to the bot to revive that friend, there being nobody nearer who can be counted on.
bool is_its_rescue(const Knowledge& known, const Friend& wreck);

} // namespace ib::bot
