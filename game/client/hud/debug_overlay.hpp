#pragma once

#include "client/platform/input/input.hpp"
#include "client/ui/pen.hpp"
#include "client/ui/words.hpp"
#include "client/view/camera.hpp"
#include "rules/match/match.hpp"

namespace ib::client {

/// Shows what the rules know and a player does not: F3. While it shows, F4 holds the battle and F6 steps it.
class DebugOverlay {
public:
    /// Call once a frame. Returns how many single steps were asked for.
    int update(const platform::Input& input);
    void note_frame(Seconds elapsed);
    /// How long the rules took over the last tick.
    void note_tick(Seconds taken);

    bool shown() const { return shown_; }
    bool holding() const { return shown_ && holding_; }

    void draw(ui::Pen& pen, const ui::Words& words, const view::Camera& camera,
              const match::Match& match) const;

private:
    void draw_readings(ui::Pen& pen, const ui::Words& words, const match::Match& match) const;

    bool shown_ = false;
    bool holding_ = false;
    // Both smoothed, so that they can be read.
    Seconds frame_time_ = 0;
    Seconds tick_time_ = 0;
};

} // namespace ib::client
