#pragma once

#include "rules/sim/world.hpp"

// The one judgement of tricks, which picture, sound, score and the bot all take.

namespace ib::sim {

/// For a missile that hurts an enemy: `Trick::bend`, `Trick::hairpin`, or nothing for a plain hit.
std::optional<Trick> bend_of(const TrickTuning& tuning, Degrees turned, bool was_hidden);
std::optional<Trick> bend_of(const World& world, const Missile& missile, Id victim);

/// Whether a bend that destroys would give that player a missile, with so many in the rack.
bool earns_missile(const World& world, const Tank& player, int in_rack);

/// The hostile tanks that a wall hides from a player's launcher at `from`.
std::vector<Id> hidden_from(const World& world, const Tank& tank, const Weapon& weapon, Vec2 from);

/// Call each time that it has moved.
void watch_for_gaps(const World& world, Missile& missile);

// Each of these is told of a shot that has just hurt an enemy, and ignores any that is not a player's.
void judge_missile(World& world, const Missile& missile, const Tank& victim);
void judge_shell(World& world, const Shell& shell, const Tank& victim);
void judge_kill(World& world, const Origin& shot, const Tank& victim);
void judge_interception(World& world, const Shell& shell);

/// 0 once it has run out.
int streak_of(const World& world, const Tank& player);

} // namespace ib::sim
