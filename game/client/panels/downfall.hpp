#pragma once

#include "client/hud/inquest.hpp"
#include "client/input/prompts.hpp"

namespace ib::client {

/// Who did it, with a portrait as tall as the box, and what counters them.
void draw_culprit(ui::Pen& pen, const Prompts& prompts, ui::Rect box, const Downfall& downfall);

/// A bar, under its figures and the time that the battle lasted.
void draw_headway(ui::Pen& pen, const ui::Words& words, ui::Rect box, const Headway& headway, Ticks time);

} // namespace ib::client
