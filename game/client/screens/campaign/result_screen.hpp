#pragma once

#include "client/screens/battle/battle_screen.hpp"

namespace ib::screens {

/// How a level ended, and where to go next.
class ResultScreen final : public Screen {
public:
    /// `onward` leads to the next level; it is empty if there is none.
    ResultScreen(Game& game, BattleScreen& ended, career::Verdict verdict, std::function<void()> onward);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    bool won() const { return ended_.battle().frame().outcome == Outcome::won; }
    void show_time(ui::Gui& gui, ui::Rect area) const;
    void show_medal_times(ui::Pen& pen, ui::Rect area) const;
    void show_defeat(ui::Pen& pen, ui::Rect area) const;
    void show_choices(ui::Gui& gui, ui::Rect row);

    BattleScreen& ended_;
    career::Verdict verdict_;
    std::function<void()> onward_;
    bool medal_sounded_ = false;
};

} // namespace ib::screens
