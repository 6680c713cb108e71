#pragma once

#include "client/panels/portraits.hpp"
#include "client/screens/custom/custom_card.hpp"

namespace ib::client {

/// Tells what a card has no room for: a level's goal and times, the levels of a campaign or a pack, or a
/// mistake.
struct CardDetails {
    void draw(ui::Rect area) const;
    /// For all that a pack holds, on its own page. That shows its levels already, so this tells of the next.
    void draw_beside_gallery(ui::Rect area) const;

    ui::Pen& pen;
    const Screen& screen;
    Bests bests;
    const CustomCard& card;
    Thumbnails& plans;
    std::size_t first_plan = 0; ///< it may use `CardProgress::most_glimpsed` numbers from here on
};

} // namespace ib::client
