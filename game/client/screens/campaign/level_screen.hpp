#pragma once

#include "client/battle/battle_mode.hpp"
#include "client/battle/live_level.hpp"
#include "client/panels/rival.hpp"

namespace ib::client {

/// One level, of a campaign or on its own, with its records and its result.
class LevelScreen final : public BattleMode {
public:
    /// With `files`, it also begins again whenever they are saved.
    LevelScreen(const Context& context, results::Scorekeeper& scorekeeper, LoadedLevel level,
                std::optional<LiveLevel> files = std::nullopt);

    /// With the party as it now is.
    void restart() override;
    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool look_at_files() override;

    /// As `race`, and the result tells the margin.
    void race_against(std::optional<replay::Replay> rival);
    /// Nothing unless a rival is raced who won this very level.
    std::optional<RivalTime> rival_time() const;

private:
    void settled() override;
    void concluded() override;
    void interrupted() override;

    void take_level(LoadedLevel level);
    /// Of a campaign's level: into the next, or the end of its world, or the ending.
    Offer way_on();
    std::vector<Offer> help();
    std::optional<Offer> gentler_try();
    void watch_bot();
    void start_next_level();
    void open_world();
    void stand_by(std::string heading);
    void show_mistake(ui::Pen& pen, const MistakeNote& mistake) const;

    LoadedLevel level_;
    /// In the campaign.
    std::optional<std::size_t> index_;
    career::WinSummary verdict_;
    int defeats_ = 0; ///< in a row
    /// While the world's opening is shown.
    std::optional<Seconds> opening_age_;
    std::optional<LiveLevel> files_;
    /// A save has been seen, so the player is a maker.
    bool being_edited_ = false;
    Seconds reload_shown_ = 0;
    std::optional<replay::Replay> rival_;
};

} // namespace ib::client
