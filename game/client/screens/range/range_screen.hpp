#pragma once

#include "client/shell/screen.hpp"
#include "client/shell/tick_clock.hpp"
#include "client/view/battle_view.hpp"
#include "tools/range/firing_range.hpp"

namespace ib::client {

/// Plays one staged shot over and over, and flies it afresh whenever a control moves.
class RangeScreen final : public Screen {
public:
    RangeScreen(Context context, range::Plan plan);
    ~RangeScreen() override;

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return true; }

    const range::Run& run() const { return run_; }

private:
    /// Flies the shot that the controls now describe, if it is a new one.
    void refly();
    void replay();
    void step();

    void show_field(ui::Gui& gui, ui::Rect area);
    void aim_by_pointer(const ui::Gui& gui, ui::Rect area);
    void show_controls(ui::Gui& gui, ui::Rect area);

    range::Plan plan_;
    range::Shot shot_;
    range::Shot flown_;
    range::Run run_;
    Guidance law_ = Guidance::proportional; ///< the one that is explained, and whose sight lines are drawn
    bool all_laws_ = true;
    bool slow_motion_ = false;
    bool aiming_ = false;

    view::BattleView view_;
    TickClock clock_;
    Ticks tick_ = 0;
};

} // namespace ib::client
