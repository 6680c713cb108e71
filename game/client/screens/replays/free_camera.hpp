#pragma once

#include "client/input/controls.hpp"
#include "client/ui/gui.hpp"
#include "client/view/battle_view.hpp"

namespace ib::client {

/// Lets someone who is only watching zoom a view, and pan it away from the player's tank.
class FreeCamera {
public:
    /// By the controls that zoom and aim in a battle.
    void steer(view::BattleView& view, const platform::Input& input, const Controls& controls,
               Seconds elapsed);
    /// By a drag that begins anywhere but on one of the `panels`.
    void drag(view::BattleView& view, const ui::Gui& gui, std::span<const ui::Rect> panels);
    /// The next view follows the tank again.
    void forget() { subject_.reset(); }

    /// For `BattleView::look_at`. Nothing until it has been panned.
    std::optional<Vec2> subject() const { return subject_; }
    bool steering() const { return steering_; }

private:
    void pan_by(view::BattleView& view, Vec2 tiles);

    std::optional<Vec2> subject_;
    std::optional<Vec2> dragged_from_;
    bool steering_ = false;
};

} // namespace ib::client
