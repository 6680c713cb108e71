#pragma once

#include "client/view/actors/tank_memory.hpp"
#include "client/view/terrain/surface_map.hpp"

// What only a picture that several players share has.

namespace ib::view {

struct MarkPlaces {
    Vec2 badge;
    Rect armour;
};

/// A player's badge is over their tank and their armour under it. If another player is in the way of one,
/// both go to the other side.
MarkPlaces mark_places(const DrawPass& pass, const TankState& tank, const TankPast& past);

/// Dims each locked target's neighbours, which cuts it out of a crowd. It goes under health bars.
void draw_lock_haloes(const DrawPass& pass);
/// Each player's badge. A wreck that can be revived calls for help, from the edge if need be.
void draw_seat_marks(const DrawPass& pass, const TankMemory& memory);
/// At the edge, for each living player whom the camera has had to let go: a small picture to play on by.
void draw_stragglers(const DrawPass& pass, const TankMemory& memory, const SurfaceMap& map);

} // namespace ib::view
