#pragma once

#include "base/protocol/frame.hpp"
#include "client/hud/underlay.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/camera.hpp"

namespace ib::screens {

/// Survival's share of the HUD: the score, the combo, and points that rise from where they were won.
class Scoreboard {
public:
    /// Call once a tick.
    void advance(const Standing& standing);

    void draw_awards(ui::Pen& pen, const ui::Words& words, const view::Camera& camera) const;
    /// At the right-hand end of `strip`.
    /// Returns its left edge.
    float draw_panel(ui::Pen& pen, const ui::Words& words, const Standing& standing, ui::Rect strip,
                     const Underlay& under) const;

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

} // namespace ib::screens
