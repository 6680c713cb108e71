#pragma once

#include "rules/sim/world.hpp"

// What the players have done, and how, for conditions to ask after. None of it is in a battle's hash.

namespace ib::sim {

/// The tank has just lost that much health to that side's shot, which may have no weapon.
void note_blow(World& world, const Tank& victim, int lost, Team side, Id shooter, const Weapon* weapon);
/// Says more of the blow that the tank has just taken.
void note_manner(World& world, const Tank& victim, Manner manner);
/// Keeps the greater.
void note_best(World& world, Measure measure, int amount);
/// A missile has ended without striking home. Only a player's counts.
void note_miss(World& world, const Missile& missile);

/// Enters all that has been done in this tick.
void note_deeds(World& world);

/// How often it has been done, and when it last was.
Count count_of(const Story& story, const when::Did& did);

} // namespace ib::sim
