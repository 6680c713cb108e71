#pragma once

#include "client/input/prompts.hpp"
#include "rules/match/match.hpp"

// What a player can do, so that nothing teaches them what they cannot.

namespace ib::client {

/// Those that would do nothing for that seat, named as in `Prompts::spans`.
std::vector<std::string_view> idle_actions_of(const match::Match& match, Seat seat);

/// Whether they have a control for each action that `text` names, and none of those is `idle`.
bool can_follow(std::string_view text, const Prompts& prompts, std::span<const std::string_view> idle);

} // namespace ib::client
