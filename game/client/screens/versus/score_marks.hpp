#pragma once

#include "client/panels/seat_badges.hpp"

namespace ib::client {

/// Draws and names the seats of a match of versus.
class ScoreMarks {
public:
    ScoreMarks(const Screen& screen, ui::Pen& pen, const match::VersusScore& score, const Liveries& liveries);

    /// Light enough, even for the darkest livery, to be read on a panel.
    ui::Colour colour_of(Seat seat) const { return lightened(livery_colour(screen_, liveries_[seat]), 0.3F); }
    std::string name_of_seat(Seat seat) const { return livery_text(screen_, liveries_[seat]); }
    /// "Ring wins", or "Ring and Star win", by the phrases `key` and `key`_together.
    std::string side_phrase(std::string_view key, Seat seat) const;

    void badge(ui::Rect box, Seat seat) const;
    /// A lamp for each win that the match takes. The last that is lit swells as `arrival` goes from 0 to 1.
    void lamps(ui::Rect row, Seat seat, float arrival = 1) const;
    /// Each side's badges and lamps, side by side. The side of `scorer` has just won a round.
    void strip(ui::Rect row, std::optional<Seat> scorer, float arrival) const;

private:
    const Screen& screen_;
    ui::Pen& pen_;
    const match::VersusScore& score_;
    Liveries liveries_;
};

} // namespace ib::client
