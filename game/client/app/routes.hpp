#pragma once

#include "client/app/app.hpp"
#include "client/battle/battle_mode.hpp"
#include "client/battle/live_level.hpp"
#include "client/shell/today.hpp"

// The routes that read files, or choose between screens, before they open one. The rest are in routes.cpp.

namespace ib::client {

/// What every route works with.
struct Router {
    App& app;
    Context context; ///< that the next screen is given

    template <class Kind, class... Needs>
    Kind& open(Needs&&... needs) {
        auto screen = std::make_unique<Kind>(context, std::forward<Needs>(needs)...);
        Kind& opened = *screen;
        app.screens.push(std::move(screen));
        return opened;
    }

    /// For whatever a party can play. A mode for one names the app's own.
    career::Career& career_in_play() const { return app.user.together() ? app.coop_career : app.career; }

    results::Scorekeeper& scorekeeper_in_play() const {
        return app.user.together() ? app.coop_scorekeeper : app.scorekeeper;
    }

    void go(Destination destination) const { route(app, context, std::move(destination)); }
    std::uint64_t match_seed() const { return app.launch.seed.value_or(fresh_seed()); }
    /// Makes it the data of the screen that opens next.
    bool read_data(const std::filesystem::path& campaign);
    /// Null unless that list is one of the game's own, after the first.
    std::shared_ptr<GameData> later_campaign(const std::filesystem::path& list) const;
    void refuse(const Diagnostics& problems) const;
};

/// Campaigns, trick shots and single levels.
struct LevelRoutes : Router {
    void operator()(const to::Map& map);
    void operator()(to::Puzzles /*to*/);
    void operator()(to::Continue /*to*/);
    void operator()(to::CampaignLevel level);
    void operator()(to::LevelFile level);
    void operator()(to::Battle battle);

private:
    BattleMode& open_level(LoadedLevel level, std::optional<LiveLevel> files = std::nullopt);
    /// An arena that is opened alone is played at once, to the usual score. False for any other level.
    bool open_arena(const LoadedLevel& level, const std::optional<LiveLevel>& files = std::nullopt,
                    const std::filesystem::path& record_to = {});
    /// A trick shot is for one, so a party goes round it.
    bool passes_over(std::size_t index);
};

/// Speedruns, survival, versus and the range.
struct ModeRoutes : Router {
    void operator()(to::SpeedrunChoice /*to*/);
    void operator()(const to::SurvivalLobby& lobby);
    /// A party is formed first.
    void operator()(const to::Versus& versus);
    void operator()(to::Range /*to*/);
    void operator()(to::RangeDrive drive);
};

/// Watching, ranking and taking over.
struct ReplayRoutes : Router {
    void operator()(to::Viewer viewer);
    void operator()(const to::ReplayFile& replay);
    void operator()(const to::Board& board);
    void operator()(const to::TakeOver& from);
};

/// The editors, and their trials of a level.
struct EditorRoutes : Router {
    void operator()(const to::Editor& level);
    void operator()(const to::CampaignEditor& campaign);
    void operator()(to::TestPlay play);
    void operator()(to::BotTrial trial);

private:
    /// Whatever is in a mod is edited with that mod, and anything else with none.
    bool read_data_to_edit(const std::filesystem::path& file);
};

} // namespace ib::client
