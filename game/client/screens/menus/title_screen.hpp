#pragma once

#include "client/screens/menus/demonstration.hpp"
#include "client/screens/shell/screen.hpp"

namespace ib::screens {

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Game& game) : Screen(game), demonstration_(game) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void surfaced() override;
    bool moving() const override { return watched_for_ > 0; }
    bool leisurely() const override { return true; }

private:
    void show_campaign_button(ui::Gui& gui, ui::Rect box);

    Demonstration demonstration_;
    /// The battle stands still once this runs out, or the window loses the focus, until the next touch.
    Seconds watched_for_ = 0;
};

} // namespace ib::screens
