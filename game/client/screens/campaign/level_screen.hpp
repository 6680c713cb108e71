#pragma once

#include "client/screens/battle/battle_screen.hpp"
#include "client/screens/custom/live_level.hpp"

namespace ib::screens {

/// One level, of a campaign or on its own, with its records and its result.
class LevelScreen final : public BattleScreen {
public:
    /// `file` says whether it is one of the campaign's, and names its records.
    LevelScreen(Game& game, const std::shared_ptr<const Level>& level, const std::filesystem::path& file);
    /// Also begins again whenever `files` are saved. That replaces the game's data, so open a `Detour` first.
    LevelScreen(Game& game, const std::shared_ptr<const Level>& level, LiveLevel files);

    void update(const platform::Input& input, Seconds elapsed) override;
    void show(ui::Gui& gui) override;
    bool look_at_files() override;

private:
    void settled() override;
    void concluded() override;
    void interrupted() override;

    void take_place(const std::filesystem::path& file);
    void go_on();
    void show_mistake(ui::Pen& pen, const MistakeNote& mistake) const;

    /// In the campaign.
    std::optional<std::size_t> index_;
    career::Verdict verdict_;
    std::optional<LiveLevel> files_;
    /// A save has been seen, so the player is a maker.
    bool being_edited_ = false;
    Seconds reload_shown_ = 0;
};

} // namespace ib::screens
