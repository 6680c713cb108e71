#pragma once

#include "client/screens/title/demonstration.hpp"
#include "client/shell/modes.hpp"
#include "client/shell/screen.hpp"
#include "records/career/rewards.hpp"

namespace ib::client {

/// Six choices, and never more: a new mode is a card on one of its two pages.
class TitleScreen final : public Screen {
public:
    TitleScreen(Context context, const career::Career& career, const career::Rewards& rewards,
                const Campaigns& campaigns, const Modes& modes)
        : Screen(std::move(context)), career_(career), rewards_(rewards), campaigns_(campaigns),
          modes_(modes) {}

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    void came_to_top() override;
    bool moving() const override { return watched_for_ > 0; }
    bool motion_is_decoration() const override { return true; }

private:
    void show_campaign_button(ui::Gui& gui, ui::Rect box);
    void show_hub_button(ui::Gui& gui, ui::Rect box, to::Hub::Page page);
    void show_garage_button(ui::Gui& gui, ui::Rect box);
    void show_last_row(ui::Gui& gui, ui::Rect row);

    const career::Career& career_;
    const career::Rewards& rewards_;
    const Campaigns& campaigns_;
    const Modes& modes_;
    Demonstration demonstration_{context(), career_};
    /// The battle stands still once this runs out, or the window loses the focus, until the next touch.
    Seconds watched_for_ = 0;
};

} // namespace ib::client
