#pragma once

#include "client/shell/destinations.hpp"
#include "client/ui/gui.hpp"
#include "client/ui/words.hpp"

namespace ib::client {

/// The stars of a victory, paid out one after another, and how far they have brought the player.
class PayoutPanel {
public:
    PayoutPanel(const to::Result& result, const career::Track& track);

    /// The level has no challenges.
    bool empty() const { return rows_.empty(); }
    /// The sound of the star that has just landed, once. Empty if none has.
    std::string take_sound(Seconds age);

    /// Large, in a row at the right of `area`.
    void show_stars(ui::Gui& gui, ui::Rect area) const;
    /// What each star is for, and then the way to the next prize.
    void show(ui::Gui& gui, const ui::Words& words, ui::Rect area) const;

private:
    struct Row {
        std::string text; ///< in the level's words; empty for the medal
        bool met = false;
        bool had = false;
        bool paid = false; ///< for the first time
        ChallengeState state;
        Seconds lands = 0;    ///< if it is met
        bool forfeit = false; ///< to an assist or the like, met or not
    };

    void show_row(ui::Gui& gui, const ui::Words& words, ui::Rect area, const Row& row) const;
    void show_track(ui::Gui& gui, const ui::Words& words, ui::Rect area) const;

    std::vector<Row> rows_;
    results::Payout payout_;
    std::string catch_phrase_;
    Ticks medal_time_ = 0;
    /// The first that the stars from before this battle had not opened, and the stars of the one before it.
    std::optional<career::Prize> prize_;
    int last_prize_ = 0;
    std::size_t sounded_ = 0; ///< rows
    int chimes_ = 0;
};

} // namespace ib::client
