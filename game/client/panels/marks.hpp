#pragma once

#include "client/ui/pen.hpp"

// Small signs that mean the same on every page.

namespace ib::client {

void draw_padlock(platform::Painter& painter, Vec2 at, float size = 32);

/// A few words on gold, such as "New", with the middle of its right-hand end at `end`.
void draw_tag(ui::Pen& pen, const std::string& text, Vec2 end, float widest = 200);

/// Gold if it has been earned, and otherwise dull.
void draw_star(platform::Painter& painter, Vec2 at, float size, bool earned = true);
/// A star and then `count`, cut off the right of `row`.
void draw_star_count(ui::Pen& pen, ui::Rect& row, const std::string& count, const ui::TextStyle& style);

/// For words about something that is not open, which must still be easy to read.
inline constexpr ui::Colour locked_ink = mix(ui::colours::faint, ui::colours::muted, 0.45F);
/// The tint of a picture of something that is not open.
inline constexpr ui::Colour unlit = platform::rgb(0x49536b);

} // namespace ib::client
