#pragma once

#include "client/battle/battle_mode.hpp"
#include "client/screens/campaign/live_level.hpp"

namespace ib::client {

/// One level, of a campaign or on its own, with its records and its result.
class LevelScreen final : public BattleMode {
public:
    /// With `files`, it also begins again whenever they are saved.
    LevelScreen(const Context& context, results::Scorekeeper& scorekeeper, LoadedLevel level,
                std::optional<LiveLevel> files = std::nullopt);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool look_at_files() override;

private:
    void settled() override;
    void concluded() override;
    void interrupted() override;

    void take_level(LoadedLevel level);
    void go_on();
    void show_mistake(ui::Pen& pen, const MistakeNote& mistake) const;

    LoadedLevel level_;
    /// In the campaign.
    std::optional<std::size_t> index_;
    career::WinSummary verdict_;
    std::optional<LiveLevel> files_;
    /// A save has been seen, so the player is a maker.
    bool being_edited_ = false;
    Seconds reload_shown_ = 0;
};

} // namespace ib::client
