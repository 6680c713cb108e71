#pragma once

#include "screens/battle/battle_screen.hpp"

namespace ib::screens {

/// One level, of the campaign or on its own, with its records and its result.
class LevelScreen final : public BattleScreen {
public:
    /// `file` says whether it is one of the campaign's, and names its records.
    LevelScreen(Game& game, std::shared_ptr<const Level> level, const std::filesystem::path& file);

private:
    void settled() override;
    void concluded() override;

    void take_place(std::optional<std::size_t> index);
    void go_on();

    /// In the campaign.
    std::optional<std::size_t> index_;
    std::string record_name_;
    career::Verdict verdict_;
};

/// Does nothing but tell the player, if the level's file is bad.
void open_campaign_level(Game& game, std::size_t index);

} // namespace ib::screens
