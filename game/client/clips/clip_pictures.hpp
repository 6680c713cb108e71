#pragma once

#include "client/clips/storyboard.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "client/ui/pen.hpp"
#include "client/view/battle_view.hpp"

namespace ib::client {

/// Draws a clip, with no display: the field, the names of its tricks, and a mark in each lower corner.
class ClipPictures {
public:
    /// `board` must outlive it. `rate` is in pictures a second.
    ClipPictures(const Storyboard& board, int rate);

    /// Does a little work. True if that has drawn the next picture. Throws `Damaged`.
    bool step();
    const platform::Image& latest() const { return canvas_.image(); }
    int drawn() const { return drawn_; }
    int count() const { return count_; }

private:
    const Take& take() const { return board_.takes[take_]; }
    void open_take();
    void draw(float blend);
    void draw_marks(ui::Pen& pen) const;

    const Storyboard& board_;
    int rate_;
    int count_;
    int drawn_ = 0;
    std::size_t take_ = 0;
    Ticks take_began_ = 0; ///< in the clip
    Ticks tick_ = 0;       ///< the last that the view was given
    std::optional<TakeReader> reader_;
    std::optional<view::BattleView> view_;

    platform::Canvas canvas_;
    platform::Atlas atlas_;
    platform::Fonts fonts_;
    std::string remark_;
};

} // namespace ib::client
