#pragma once

#include "client/view/actors/tank_memory.hpp"

// The things in a frame. Each function is one layer of the picture.

namespace ib::view {

inline Rect area_of(const PatchState& patch) {
    return Rect::between(corner_of(patch.tiles.first), corner_of(patch.tiles.last + Tile{1, 1}));
}

/// Switches, the exit, mines, and where lobs, reinforcements and terrain will land.
void draw_markings(const DrawPass& pass);
/// With their links, and the way that each would send a missile.
void draw_relays(const DrawPass& pass);
/// Crates, barrels, wrecks and pick-ups.
void draw_props(const DrawPass& pass, const TankMemory& memory);
/// The wrecks of several players, which are no props, since they can drive again.
void draw_fallen_players(const DrawPass& pass, const TankMemory& memory);
/// For above the dark: pick-ups, and the props that carry a light.
void draw_props_again(const DrawPass& pass);

/// What lies under a tank: its jam field, its sight line, a player's halo.
void draw_underlays(const DrawPass& pass);
void draw_tanks(const DrawPass& pass, const TankMemory& memory);
/// For above the dark: all but those in bushes.
void draw_tanks_again(const DrawPass& pass, const TankMemory& memory);
/// Faint copies for above the bushes, so that no tank is lost in them.
void draw_concealed_tanks(const DrawPass& pass, const TankMemory& memory);
/// Faint copies for above the smoke, so that no player is lost in it.
void draw_players_again(const DrawPass& pass, const TankMemory& memory);
void draw_ghost(const DrawPass& pass, const TankState& tank);
/// Shields, armour, repair beams and wind-ups.
void draw_auras(const DrawPass& pass);

/// How far its flak, its theft and its burst reach, on the ground.
void draw_reaches(const DrawPass& pass, const TankState& tank);
/// The plates that close over a tank with a `shut_range`.
void draw_shutters(const DrawPass& pass, const TankState& tank, const TankPast& past);
/// The dial of a `min_turn`, which fills as the held arc turns.
void draw_turn_dial(const DrawPass& pass, const TankState& tank);

/// The light that shots and pick-ups throw on the ground. Additive.
void draw_ground_light(const DrawPass& pass);
void draw_shots(const DrawPass& pass);

/// The sprites of one kind of tank. One that has none gets a stand-in, scaled to its radius.
struct TankSprites {
    std::string hull;
    std::string turret;
    float scale = 1;
};
TankSprites sprites_for(const DrawPass& pass, std::string_view sprite, float radius);

} // namespace ib::view
