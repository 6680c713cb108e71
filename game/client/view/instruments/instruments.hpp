#pragma once

#include "client/view/actors/tank_memory.hpp"
#include "client/view/draw_pass.hpp"
#include "client/view/terrain/surface_map.hpp"

// What is drawn over the battle to help its players read it. Nothing here is told by colour alone.

namespace ib::view {

/// Health bars, the signs of an enemy's mind, and the marks on the objective's targets.
void draw_overheads(const DrawPass& pass, const TankMemory& memory);
/// Brackets on the locked target, and faint ones on the other candidates.
void draw_locks(const DrawPass& pass, const TankMemory& memory);
/// A predicted flight. A miss is dots that end in a cross on an obstacle, or in a broken ring. A hit is a
/// line that ends in a reticle, and a bend is a band of arrowheads that ends in a star.
void draw_arc(const DrawPass& pass, const Arc& arc, float opacity = 1, float boldness = 1);
/// Those of every cockpit.
void draw_arcs(const DrawPass& pass);
/// Arrows at the edge of the window for enemies and goals that are out of sight.
void draw_edge_markers(const DrawPass& pass);
/// For missiles that are homing on a player, and for any attack from out of sight.
void draw_warnings(const DrawPass& pass, const TankMemory& memory);
/// In pixels. `size` is a tile at the usual zoom, and `spread` from 0 to 1 opens it after a shot.
void draw_crosshair_at(Painter& painter, Vec2 pixel, float size, float spread, Colour colour);

/// A plan of the whole map, with the tanks on it and a frame round what the window shows.
class Minimap {
public:
    /// Call when the map has changed.
    void invalidate() { plan_ = platform::Texture(); }

    /// Here the pass's painter draws in the units of `place`. Returns what it covered.
    Rect draw(const DrawPass& pass, const SurfaceMap& map, Rect place);

private:
    platform::Texture plan_;
};

} // namespace ib::view
