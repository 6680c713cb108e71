#pragma once

#include "base/core/angle.hpp"
#include "base/core/ticks.hpp"
#include "base/protocol/goal.hpp"
#include "base/protocol/trick.hpp"
#include "client/ui/words.hpp"
#include "content/library/campaign.hpp"
#include "records/career/records.hpp"

#include <string>

// Wording that several screens share.

namespace ib::client {

/// "Hard", or "Hard · assisted".
std::string difficulty_text(const career::Category& category, const ui::Words& words);
std::string hull_text(const std::string& hull, const ui::Words& words);
std::string modifier_text(const std::string& modifier, const ui::Words& words);
/// "Rhino · Ice", or "Rhino · 3 modifiers". Empty for a plain one.
std::string loadout_text(const Loadout& loadout, const ui::Words& words);
/// The difficulty, and then any mod and loadout.
std::string category_text(const career::Category& category, const ui::Words& words);
/// What the HUD says of a category. Empty for a usual one.
std::string remark_on(const career::Category& category, const ui::Words& words);
/// "80%" for 0.8.
std::string percentage(float fraction);
std::string trick_text(Trick trick, const ui::Words& words);
/// "87°". It rounds down, so that no bend reads as a hairpin's angle.
std::string angle_text(Degrees angle);

std::string medal_icon(career::Medal medal);
/// Those that the level sets, gold first.
std::vector<std::pair<career::Medal, Ticks>> medal_times(const Medals& medals);

/// "0:23.417", or "1:02:03.050".
std::string clock_text(Ticks ticks);
/// "0:23", or "0:23.500" if it is not of whole seconds.
std::string whole_clock_text(Ticks ticks);
/// "−1.20", "+0.05" or "±0.00".
std::string gap_text(Ticks ticks);

/// What the players are to do: the level's own words, or else the goal's.
std::string goal_text(Goal goal, std::string_view own_words, const ui::Words& words);

} // namespace ib::client
