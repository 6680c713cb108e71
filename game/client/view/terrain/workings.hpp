#pragma once

#include "client/view/terrain/bake_job.hpp"

// Terrain that has a look of its own over its surface: belts, currents, molten metal, fans and presses.

namespace ib::view {

/// What glows is baked after the light, and the rest before it.
enum class Glowing : std::uint8_t { no, yes };

void bake_workings(const BakeJob& job, const Looks& looks, Glowing glowing);
/// What rolls, drifts and spins.
void draw_workings(const DrawPass& pass, const SurfaceMap& map);
/// What lies above the tanks: presses, and streaks of wind.
void draw_workings_above(const DrawPass& pass, const SurfaceMap& map);

/// `under`, with the colour that stands for the tile's look on a map.
Colour with_workings(Colour under, const Looks& looks, const SurfaceMap& map, Tile tile);

} // namespace ib::view
