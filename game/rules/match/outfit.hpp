#pragma once

#include "content/levels/level.hpp"

namespace ib::match {

struct Setup;

/// What a battle is really fought with: its setup's rules, level and difficulty, under its loadout.
struct Outfit {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const Level> level;
    Difficulty difficulty;
    std::vector<TankKind> tanks; ///< one for each seat
};

/// Modifiers apply in the order of their file, and a mirror last, so the order of choosing never matters.
Outfit outfit_of(const Setup& setup);

/// The setup's, but with the level's own hull if it fixes one.
Loadout loadout_played(const Setup& setup);

} // namespace ib::match
