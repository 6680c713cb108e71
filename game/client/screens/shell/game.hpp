#pragma once

#include "client/audio/soundscape.hpp"
#include "client/input/prompts.hpp"
#include "client/platform/input/gamepads.hpp"
#include "client/screens/shell/game_data.hpp"
#include "client/screens/shell/quality_governor.hpp"
#include "client/screens/shell/screen_stack.hpp"
#include "client/view/options.hpp"
#include "records/career/career.hpp"
#include "records/replay/shelf.hpp"
#include "rules/match/match.hpp"

#include <deque>

namespace ib::screens {

/// All that the screens share, for as long as the window is open.
class Game : public GameData {
public:
    /// If `diagnostics` gains an error, the game is not fit to play.
    Game(std::shared_ptr<const Rules> game_rules, Launch how, Diagnostics& diagnostics);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Puts a screen on top. `arguments` follow the game in its constructor.
    template <class Kind, class... Arguments>
    Kind& open(Arguments&&... arguments) {
        auto screen = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
        Kind& opened = *screen;
        screens.push(std::move(screen));
        return opened;
    }

    /// Call after any change to `settings`. They take effect at once, and are saved when the player pauses.
    void settings_changed();
    /// Writes the settings if they have changed.
    void save_settings();

    const std::string& difficulty_name() const;
    Difficulty difficulty() const;
    career::Category category() const;
    /// With the player's difficulty and assists.
    match::Setup setup_for(std::shared_ptr<const Level> level) const;
    view::Options view_options() const;
    Prompts prompts() const { return {words, controls, device}; }

    /// Null, and the player is told, if its file is bad.
    std::shared_ptr<const Level> campaign_level(std::size_t index);

    /// Puts other data in use, and returns what was. See `Detour`.
    GameData exchange(GameData other);
    /// The game's own rules, a mod's aside, are as they were when it started.
    bool rules_are_unedited() const;
    /// That level of the game's own campaign is as it was first read.
    bool is_unedited(std::size_t index, const Level& level);

    /// Writes `file`, a path under the user's folder, and tells the player where it is or that it failed.
    void export_file(const std::filesystem::path& file, std::string_view text);

    /// Shows a message for a few seconds, over any screen.
    void tell(std::string message);
    /// Passes on what the saved files have to say.
    void tell_notices(const std::vector<career::Notice>& notices);
    /// The oldest that has not been shown.
    std::optional<std::string> take_message();

    /// Shakes the pad, if that is what the player is holding.
    void rumble(platform::Rumble rumble);
    platform::Rumble take_rumble() { return std::exchange(rumble_, {}); }

    /// This frame has prepared a battle. However long that takes, it is not on the player's clock.
    void note_loading() { loading_ = true; }
    bool take_loading() { return std::exchange(loading_, false); }

    Launch launch;
    audio::Soundscape sound;
    career::Career career;
    replay::Shelf shelf;
    career::Settings settings;
    Controls controls;
    /// Heeded unless the player has chosen a quality.
    QualityGovernor governor;
    /// What the player touched last.
    platform::Device device = platform::Device::keyboard;

private:
    void apply_settings();

    career::Store<career::Settings> saved_settings_;
    bool settings_unsaved_ = false;
    std::shared_ptr<const Rules> first_rules_;
    /// The bytes of each campaign level that has been read, by its id.
    std::map<std::string, std::string> first_levels_;
    std::deque<std::string> messages_;
    platform::Rumble rumble_;
    bool loading_ = false;

public:
    /// Last, so that screens can use all the rest as they close.
    ScreenStack screens;
};

} // namespace ib::screens
