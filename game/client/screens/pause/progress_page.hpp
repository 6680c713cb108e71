#pragma once

#include "client/battle/live_battle.hpp"

namespace ib::client {

/// What the HUD has no room to spell out: a level's challenges, or survival's upgrades.
class ProgressPage {
public:
    /// As the battle stands now.
    ProgressPage(const Screen& screen, const LiveBattle& battle);

    bool empty() const { return challenges_.empty() && holders_.empty(); }
    std::string title() const;
    void show(ui::Gui& gui, ui::Rect area);

private:
    struct Holder {
        LiveryId livery = 0;
        std::vector<UpgradeState> upgrades;
    };

    void draw_challenges(ui::Pen& pen, ui::Rect area) const;
    void choose_holder(ui::Gui& gui, ui::Rect row);
    void draw_upgrades(ui::Pen& pen, ui::Rect area) const;

    const Screen& screen_;
    Prospects prospects_;
    std::vector<ChallengeState> challenges_;
    std::vector<Holder> holders_; ///< the seats that have an upgrade
    int holder_ = 0;
};

} // namespace ib::client
