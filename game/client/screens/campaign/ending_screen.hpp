#pragma once

#include "client/screens/shell/screen.hpp"

namespace ib::screens {

/// After the campaign's last level: a salute of bent shots, and the player's record.
class EndingScreen final : public Screen {
public:
    explicit EndingScreen(Game& game) : Screen(game) {}

    void show(ui::Gui& gui) override;
    void surfaced() override;
    bool leisurely() const override { return true; }

private:
    void show_record(ui::Pen& pen, ui::Rect row) const;
};

} // namespace ib::screens
