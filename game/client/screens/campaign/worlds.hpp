#pragma once

#include "client/shell/game_data.hpp"
#include "client/ui/pen.hpp"

// How the campaign's screens present a world.

namespace ib::client {

ui::Colour glow_of(const GameData& data, std::size_t world);

/// A caption, the world's name, and under it any line of story.
void draw_world_title(ui::Pen& pen, ui::Rect area, const GameData& data, std::size_t world, bool closing);

inline constexpr Seconds world_opening_time = 3.2F;

/// A band across the first battle of a world, `age` into its opening.
void draw_world_opening(ui::Pen& pen, const GameData& data, std::size_t world, Seconds age);

/// A missile that weaves across `area`, and has come `share` of the way.
void draw_weaving_missile(platform::Painter& painter, ui::Rect area, float turns, float share,
                          ui::Colour colour);

} // namespace ib::client
