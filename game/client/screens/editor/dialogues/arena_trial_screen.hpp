#pragma once

#include "client/shell/screen.hpp"
#include "tools/editor/arena_trials.hpp"

namespace ib::client {

/// Bots' rounds in an arena as they come in: how each start fares, how long a round is, and how it is won.
class ArenaTrialScreen final : public Screen {
public:
    ArenaTrialScreen(Context context, std::shared_ptr<const Level> arena, const bot::Skill& skill);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool see_through() const override { return true; }
    bool moving() const override { return !trials_.finished(); }

private:
    void show_starts(ui::Pen& pen, ui::Rect area) const;
    std::string verdict() const;

    editor::ArenaTrials trials_;
};

} // namespace ib::client
