#pragma once

#include "client/hud/tank_places.hpp"
#include "client/ui/words.hpp"

namespace ib::client {

/// What a battle may earn besides the win.
struct Prospects {
    struct Star {
        std::string text;    ///< in English, as the level gives it
        bool earned = false; ///< in an earlier battle
    };

    /// Parallel to the frame's. With none, nothing is shown.
    std::vector<Star> challenges;
    /// The slowest time that earns a medal. 0 if none does, or if that is no star.
    Ticks medal_time = 0;
    bool has_medal = false;
    /// The key of a phrase that says why they earn no stars. Empty if they do.
    std::string catch_phrase;
    /// They are followed all the same, as a maker's are, which never had stars to lose.
    bool for_fun = false;
    /// A menu lies where the card would be.
    bool covered = false;

    bool forfeit() const { return !catch_phrase.empty() && !for_fun; }
};

/// A level's challenges: a card before the first move, and then a line each at the foot of the screen.
class ChallengePanel {
public:
    /// Call once a tick, and once for the frame before the first.
    void advance(const Frame& frame);
    /// The card is at the top right of `field`. The lines say as much as `corner` has room for.
    void draw(ui::Pen& pen, const ui::Words& words, const Prospects& prospects, ui::Rect field,
              ui::Rect corner, const TankPlaces& under) const;

private:
    struct Line {
        ChallengeState state;
        Ticks changed = 0; ///< 0 for never
    };

    void draw_lines(ui::Pen& pen, const ui::Words& words, const Prospects& prospects, ui::Rect corner,
                    const TankPlaces& under) const;

    std::vector<Line> lines_;
    Ticks age_ = -1;
};

} // namespace ib::client
