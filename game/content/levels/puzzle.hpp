#pragma once

#include "base/core/ticks.hpp"

#include <string>

namespace ib {

class Fields;
struct TankKind;

/// What makes a level a trick shot. A shot is one round, or one salvo, of any weapon.
struct Puzzle {
    int par = 1; ///< shots

    // All that the player has. Nothing comes back.
    int missiles = 3;
    int shells = 0;
    int mines = 0;
    int flares = 0;

    std::string hint;
    float arc = 0;           ///< the tiles of it that are shown; 0 for all
    Seconds wait = 0.5F;     ///< of stillness after the last shot, before it is lost
    bool choose_law = false; ///< `Command::choice` sets the guidance of the next missile

    int shots() const { return missiles + shells + mines + flares; }
};

void describe(Fields& fields, Puzzle& puzzle);

/// Leaves the player with the puzzle's rounds, and no weapon that it gives none for.
void ration(TankKind& player, const Puzzle& puzzle);

} // namespace ib
