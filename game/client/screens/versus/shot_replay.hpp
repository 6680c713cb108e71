#pragma once

#include "client/hud/battle_picture.hpp"
#include "client/screens/versus/deciding_shot.hpp"
#include "client/screens/versus/score_marks.hpp"
#include "client/shell/tick_clock.hpp"

namespace ib::client {

/// A round's deciding shot, shown again in the round's own picture: it slows, and closes in on the strike.
class ShotReplay {
public:
    /// `frames` are as `deciding_shot_in` takes them. It restarts `picture`, which must outlive it.
    ShotReplay(std::deque<Frame> frames, BattlePicture& picture);

    void run(Seconds elapsed, audio::Soundscape& sound);
    bool over() const { return next_ == frames_.size(); }
    Seconds age() const { return age_; }

    void draw_field(ui::Pen& pen) const { picture_.draw_field(pen, over() ? 1 : clock_.blend()); }
    /// Bars above and below the field: what the shot was, and the score that it made.
    void draw_bars(ui::Pen& pen, const ui::Words& words, const ScoreMarks& marks) const;

private:
    float pace() const;
    void draw_deed(ui::Pen& pen, ui::Rect row, const ui::Words& words, const ScoreMarks& marks) const;

    std::deque<Frame> frames_;
    DecidingShot shot_;
    BattlePicture& picture_;
    std::size_t next_;
    TickClock clock_;
    Seconds age_ = 0;
    Seconds since_strike_ = 0;
};

} // namespace ib::client
