#pragma once

#include "client/hud/hud.hpp"

// The top of the HUD: how the battle stands.

namespace ib::screens {

/// A backing for part of the HUD. It thins when a tank is under it.
void hud_panel(ui::Pen& pen, ui::Rect box, const Underlay& under);

void draw_objective(ui::Pen& pen, const ui::Words& words, const Billing& billing, const Frame& frame,
                    ui::Rect strip, const Underlay& under);
/// Returns its place.
ui::Rect draw_clock(ui::Pen& pen, const Billing& billing, const Frame& frame, ui::Rect strip,
                    const Underlay& under);
/// The best medal that can still be won, or else what the billing puts there. Returns its left edge.
float draw_corner(ui::Pen& pen, const ui::Words& words, const Billing& billing, const Frame& frame,
                  ui::Rect strip, const Underlay& under);
/// A bar for each boss, and for a base under attack. The first goes in `spare`, beside the clock, if that is
/// wide enough. Others are cut from the top of `column`.
void draw_health_bars(ui::Pen& pen, const ui::Words& words, const Frame& frame, ui::Rect spare,
                      ui::Rect& column, const Underlay& under);

} // namespace ib::screens
