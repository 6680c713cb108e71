#pragma once

#include "client/shell/screen.hpp"

namespace ib::client {

class PauseScreen final : public Screen {
public:
    /// A puzzle has no difficulty to choose.
    PauseScreen(Context context, to::Pause pause, bool in_puzzle);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }

private:
    bool offers_seats() const { return user().together() && !in_puzzle_; }
    void show_menu(ui::Gui& gui, ui::Rect area);
    void show_loadout(ui::Pen& pen, ui::Rect area) const;
    void show_controls(ui::Pen& pen, ui::Rect area) const;

    to::Pause pause_;
    bool in_puzzle_;
};

} // namespace ib::client
