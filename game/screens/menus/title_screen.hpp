#pragma once

#include "screens/menus/demonstration.hpp"
#include "screens/shell/screen.hpp"

namespace ib::screens {

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(Game& game) : Screen(game), demonstration_(game) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void surfaced() override;
    bool moving() const override { return watched_; }

private:
    void show_campaign_button(ui::Gui& gui, ui::Rect box);

    Demonstration demonstration_;
    /// False from when the window loses the focus until it is next touched.
    bool watched_ = true;
};

} // namespace ib::screens
