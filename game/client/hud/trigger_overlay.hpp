#pragma once

#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/camera.hpp"
#include "rules/sim/world.hpp"

namespace ib::client {

/// The debug overlay's part for a level's own triggers: their areas, their tags, and a list of what has
/// fired.
void draw_triggers(ui::Pen& pen, const ui::Words& words, const view::Camera& camera, const sim::World& world);

} // namespace ib::client
