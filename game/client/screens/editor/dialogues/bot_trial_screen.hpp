#pragma once

#include "client/shell/screen.hpp"
#include "tools/editor/bot_trials.hpp"

namespace ib::client {

/// The bot's tries as they come in, and the medal times that they suggest.
class BotTrialScreen final : public Screen {
public:
    BotTrialScreen(Context context, to::BotTrial trial, std::vector<bot::Skill> skills);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool moving() const override { return !trials_.finished(); }

private:
    void show_series(ui::Pen& pen, ui::Rect row, std::string_view who, const balance::Series& series,
                     bool under_way) const;
    void show_verdict(ui::Pen& pen, ui::Rect area) const;

    std::function<void(const Medals&)> use_medals_;
    editor::BotTrials trials_;
    Seconds age_ = 0;
};

} // namespace ib::client
