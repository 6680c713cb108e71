#pragma once

#include "client/screens/shell/screen.hpp"

namespace ib::screens {

class BattleScreen;

class PauseScreen final : public Screen {
public:
    PauseScreen(Game& game, BattleScreen& paused);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    void show_menu(ui::Gui& gui, ui::Rect area);
    void show_controls(ui::Pen& pen, ui::Rect area) const;

    BattleScreen& paused_;
};

} // namespace ib::screens
