#pragma once

#include "client/screens/title/demonstration.hpp"
#include "client/shell/campaigns.hpp"
#include "client/shell/screen.hpp"

namespace ib::client {

class TitleScreen final : public Screen {
public:
    TitleScreen(Context context, const career::Career& career, const Campaigns& campaigns)
        : Screen(std::move(context)), career_(career), campaigns_(campaigns) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return watched_for_ > 0; }
    bool motion_is_decoration() const override { return true; }

private:
    void show_campaign_button(ui::Gui& gui, ui::Rect box);

    const career::Career& career_;
    const Campaigns& campaigns_;
    Demonstration demonstration_{context(), career_};
    /// The battle stands still once this runs out, or the window loses the focus, until the next touch.
    Seconds watched_for_ = 0;
};

} // namespace ib::client
