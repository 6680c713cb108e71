#pragma once

#include "client/panels/portraits.hpp"
#include "client/screens/custom/custom_card.hpp"

// How a pack is shown: as a card among the rest, beside the cards, and at the top of its own page.
// And the question that either screen asks before it is removed.

namespace ib::client {

/// Its name and version.
std::string pack_in_brief(const PackLabel& label, const ui::Words& words);

/// On a card's picture: what it is, and how much of it is won.
void draw_pack_marks(ui::Pen& pen, ui::Rect picture, const PackSummary& pack, const ui::Words& words);

/// Its author, version and the beginning of its description, which are cut off the top of `area`.
void draw_pack_blurb(ui::Pen& pen, ui::Rect& area, const PackSummary& pack, const ui::Words& words);

/// Whether its banner needs two rows of cards' height for its description.
bool has_much_to_say(const PackSummary& pack);
/// Its `plans` are numbered by their place among its glimpses.
void draw_pack_banner(ui::Pen& pen, ui::Rect box, const PackSummary& pack, const ui::Words& words,
                      Thumbnails& plans);

/// What has just become of it, from the left of `row`.
void draw_pack_news(ui::Pen& pen, ui::Rect row, const std::string& news);

/// Does nothing unless it is installed.
void offer_to_remove(const Screen& screen, const PackSummary& pack);

} // namespace ib::client
