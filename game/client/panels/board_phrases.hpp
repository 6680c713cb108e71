#pragma once

#include "client/ui/words.hpp"
#include "records/board/ranking.hpp"

// How the board is worded, in the game and by the command alike.

namespace ib::client {

/// What is played: "1-4 Bank Shot".
std::string category_title(const board::Category& category, const ui::Words& words);
/// All else that sets it apart: "Bot · Hard · Night Shift · Rhino".
std::string category_terms(const board::Category& category, const ui::Words& words);
/// Its time, or in survival its score.
std::string result_text(const board::Summary& run);
std::string refusal_text(const board::Refusal& refusal, const ui::Words& words);

} // namespace ib::client
