#pragma once

#include "client/ui/pen.hpp"
#include "rules/survival/plan.hpp"

// The parts of an upgrade's card. `glow` runs from 0 to 1 as the focus comes to it.

namespace ib::client {

inline constexpr float card_corner = 16;
/// No card can be taken sooner, so that a last shot at the battle cannot choose one.
inline constexpr Seconds dealing_time = 0.55F;

ui::Colour branch_colour(survival::Branch branch);
void draw_card_face(platform::Painter& painter, ui::Rect box, ui::Colour colour, float glow);
void draw_card_emblem(platform::Painter& painter, Vec2 centre, const std::string& upgrade, ui::Colour colour,
                      float glow, float scale = 1);
/// The ranks that the player has, the one on offer, and those still to come.
void draw_card_ranks(platform::Painter& painter, Vec2 centre, int had, int ranks, ui::Colour colour);

} // namespace ib::client
