#pragma once

#include "client/shell/game_data.hpp"
#include "client/shell/user.hpp"
#include "client/ui/pen.hpp"
#include "records/career/track.hpp"

// How the menus show and choose a hull, a modifier or a trail.

namespace ib::client {

bool is_equipped(const User& user, const Rules& rules, const career::Prize& prize);
/// Only a modifier can be taken off.
void equip(User& user, const Rules& rules, const career::Prize& prize, bool on = true);

std::string prize_title(const career::Prize& prize, const ui::Words& words);
/// A line on what it does. Empty if it has none.
std::string prize_about(const career::Prize& prize, const ui::Words& words);

/// "Next, at 12 stars: Rhino"
std::string next_prize_text(const career::Prize& prize, const ui::Words& words);

/// Its picture, in a square.
void draw_prize(platform::Painter& painter, ui::Rect box, const Rules& rules, const career::Prize& prize,
                bool open = true);

/// As large as fits, on a lit turntable. `turn` goes from 0 to 1 as it is brought in.
void draw_on_show(platform::Painter& painter, ui::Rect box, const Rules& rules, const career::Prize& prize,
                  bool open, float turn = 1);

/// A hull's strength and its weakness, in two rows off the top of `area`.
void draw_merits(ui::Pen& pen, ui::Rect& area, const std::string& hull, const ui::Words& words);

/// White, to be tinted. A mod's modifier may have none of its own.
std::string modifier_icon(const std::string& modifier, platform::Atlas& atlas);

/// A missile's flight over the whole of `box`, in a trail's colours. With none, it is the plain one.
void draw_trail_sample(platform::Painter& painter, ui::Rect box, std::span<const std::uint32_t> bands,
                       float opacity = 1);

} // namespace ib::client
