#pragma once

#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/camera.hpp"

// How the guidance laws are shown. Each has a colour, and a badge of its own shape.

namespace ib::client {

std::string law_name(const ui::Words& words, Guidance law);
ui::Colour law_colour(Guidance law);
void draw_law_badge(platform::Painter& painter, Guidance law, Vec2 centre, float radius);

/// A quiet line of dashes along a flight that is over.
void draw_guide_trail(ui::Pen& pen, const view::Camera& camera, Guidance law, std::span<const Vec2> points);

} // namespace ib::client
