#pragma once

#include "client/ui/words.hpp"
#include "content/library/campaign.hpp"
#include "records/career/records.hpp"

// Wording that several screens share.

namespace ib::screens {

/// "Hard", or "Hard · assisted".
std::string category_text(const career::Category& category, const ui::Words& words);
/// "2-7" for the seventh level of the second world.
std::string level_number(const career::Campaign& campaign, std::size_t level);
/// "80%" for 0.8.
std::string percentage(float fraction);
std::string medal_icon(career::Medal medal);
/// Those that the level sets, gold first.
std::vector<std::pair<career::Medal, Ticks>> medal_times(const Medals& medals);

} // namespace ib::screens
