#pragma once

#include "base/protocol/frame.hpp"
#include "base/protocol/standing.hpp"
#include "client/hud/tank_places.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/camera.hpp"

#include <span>

namespace ib::client {

/// Survival's share of the HUD: the score, the combo, and points that rise from where they were won.
class Scoreboard {
public:
    /// Call once a tick.
    void advance(const Standing& standing);

    void draw_awards(ui::Pen& pen, const ui::Words& words, const view::Camera& camera) const;
    /// At the right-hand end of `strip`.
    /// Returns its left edge.
    float draw_panel(ui::Pen& pen, const ui::Words& words, const Standing& standing, ui::Rect strip,
                     const TankPlaces& under) const;

private:
    struct PopUp {
        Award award;
        Ticks age = 0;
    };

    void add_pop_up(Award award);

    std::vector<PopUp> pop_ups_;
    int shown_score_ = 0; ///< rolls up to the real one
    int multiplier_ = 1;
    Ticks swell_ = 0; ///< runs down after the multiplier rises
};

/// "12,450"
std::string score_text(int score);

/// Hotter as it rises.
ui::Colour multiplier_colour(int multiplier);

/// Small icons from the left or right of `area`, each with a dot for every rank. They shrink and wrap to fit.
void draw_upgrade_badges(ui::Pen& pen, ui::Rect area, std::span<const UpgradeState> upgrades,
                         ui::Align align = ui::Align::left);

} // namespace ib::client
