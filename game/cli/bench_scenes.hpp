#pragma once

#include "cli/common.hpp"
#include "client/hud/battle_picture.hpp"
#include "rules/match/match.hpp"

// What `bench render` draws, and what it draws with.

namespace ib::cli {

/// Draws battles as the game does, HUD and all, in English and with the default keys.
class BattleDrawer {
public:
    explicit BattleDrawer(platform::Target& target);

    /// Returns the draw calls that the battlefield took.
    int draw(screens::BattlePicture& picture);

private:
    platform::Target& target_;
    platform::Atlas atlas_;
    platform::Fonts fonts_;
    Diagnostics harmless_;
    ui::Words words_;
    screens::Controls controls_;
};

// Each gives nothing, with the problems printed, if a file is bad.

/// A staged brawl, which the player outlasts.
std::optional<match::Setup> crowded_battle(const CommonOptions& common);
/// The campaign level with the most events in any five seconds of the expert bot's play.
std::optional<match::Setup> busiest_campaign_battle(const CommonOptions& common);

} // namespace ib::cli
