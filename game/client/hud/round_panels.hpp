#pragma once

#include "client/hud/status_panels.hpp"

namespace ib::client {

/// The head of the HUD in versus: the arena, how long until it closes in, and the match's score if it has
/// one.
void draw_round_strip(ui::Pen& pen, const ui::Words& words, const Captions& captions, const Frame& frame,
                      const view::BattleView& view, ui::Rect strip, const TankPlaces& under);

} // namespace ib::client
