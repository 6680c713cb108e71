#pragma once

#include "client/view/actors/tank_memory.hpp"

// The things in a frame. Each function is one layer of the picture.

namespace ib::view {

/// Switches, the exit, mines, and where lobs and reinforcements will land.
void draw_markings(const Stage& stage);
/// Crates, barrels, wrecks and pick-ups.
void draw_props(const Stage& stage, const TankMemory& memory);

/// What lies under a tank: its jam field, its sight line, the player's halo.
void draw_underlays(const Stage& stage);
void draw_tanks(const Stage& stage, const TankMemory& memory);
/// Faint copies for above the bushes, so that no tank is lost in them.
void draw_concealed_tanks(const Stage& stage, const TankMemory& memory);
/// A faint copy for above the smoke, so that the player is never lost in it.
void draw_player_again(const Stage& stage, const TankMemory& memory);
void draw_ghost(const Stage& stage, const TankState& tank);
/// Shields, armour, repair beams and wind-ups.
void draw_auras(const Stage& stage);

/// The light that shots and pick-ups throw on the ground. Additive.
void draw_ground_light(const Stage& stage);
void draw_shots(const Stage& stage);

/// The sprites of one kind of tank. One that has none borrows another's, scaled to its radius.
struct TankSprites {
    std::string hull;
    std::string turret;
    float scale = 1;
};
TankSprites sprites_for(const Stage& stage, std::string_view sprite, float radius);

} // namespace ib::view
