#pragma once

#include "client/shell/modes.hpp"
#include "client/shell/screen_stack.hpp"
#include "records/results/scorekeeper.hpp"

namespace ib::client {

/// What the command line says. It lasts until the game closes.
struct Launch {
    Library library;
    std::string difficulty; ///< empty for the player's saved choice
    std::optional<std::uint64_t> seed;
    Browser* browser = nullptr;
};

/// Owns all that lasts as long as the window. No screen knows of it: its route hands each what it needs.
class App {
public:
    /// `campaign` is the game's own. If `diagnostics` gains an error, the game is not fit to play.
    App(Launch how, LoadedCampaign campaign, Diagnostics& diagnostics);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    /// The top screen's, or else one with the game's own data.
    Context context();
    /// As if the top screen had asked.
    void go(Destination destination) { screens.go(context(), std::move(destination)); }
    /// Has every screen speak the language of the settings.
    void apply_language();
    /// As its file now stands. It outlasts the screens that use it, since it may hold times still unwritten.
    std::shared_ptr<career::Store<speedrun::SplitBook>> split_book();
    /// The campaigns, and then the trick shots.
    Campaigns own_lists() const;

    Launch launch;
    User user;
    audio::Soundscape sound;
    Messages messages;
    career::Career career;
    career::Career coop_career{launch.library.user_folder / "coop", &career};
    replay::ReplayStore replay_store;
    /// The game's own, as it was at the start.
    std::shared_ptr<GameData> data;
    Campaigns campaigns; ///< `data` is the first
    Modes modes{campaigns, career, user.settings};
    career::Rewards rewards;
    std::shared_ptr<GameData> puzzles; ///< null if their list is missing or bad
    results::Scorekeeper scorekeeper;
    results::Scorekeeper coop_scorekeeper;
    /// Last, so that screens can use all the rest as they close.
    ScreenStack screens;

private:
    Context own_context() { return {launch.library, user, sound, messages, screens, data}; }
    const Level* first_reading_of(const std::filesystem::path& file);
    void apply_settings();
    void put_away_unearned();

    std::shared_ptr<career::Store<speedrun::SplitBook>> split_book_;
    bool everything_open_ = false; ///< when the settings were last applied
};

/// Opens the screen for a destination. Files are read as they are now; if they are bad, it only tells the
/// player.
void route(App& app, const Context& from, Destination destination);

} // namespace ib::client
