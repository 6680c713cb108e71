#pragma once

#include "base/core/browser.hpp"
#include "client/input/controls.hpp"
#include "client/platform/input/gamepads.hpp"
#include "client/shell/quality_governor.hpp"
#include "records/career/store.hpp"
#include "rules/match/match.hpp"

#include <functional>

namespace ib::client {

/// Whoever is at the game: what they have chosen, and the device in their hands.
class User {
public:
    /// `difficulty` and `seed` are the command line's, which last until the game closes. Empty for the saved
    /// difficulty. `on_change` is called whenever the settings have changed.
    User(const std::filesystem::path& settings_file, std::string difficulty, std::uint64_t seed,
         Browser* page, std::function<void()> on_change);

    /// Call after any change to `settings`. They take effect at once, and are written by `save_settings`.
    void settings_changed();
    /// Writes them if they have changed. Returns what their file has had to say since the last call.
    std::vector<career::Notice> save_settings();
    /// Takes them as their file now has them.
    void load_settings();
    career::Store<career::Settings>& settings_file() { return saved_; }

    /// Those that suit where they are playing.
    career::Bindings default_bindings() const;
    const Controls& controls() const { return controls_; }
    /// The chosen one, and then the system's.
    std::vector<std::string> languages() const;
    view::Options view_options() const;

    Difficulty difficulty(const Rules& rules) const;
    void choose_difficulty(std::string name);
    /// As much of their choice as those rules have.
    Loadout loadout(const Rules& rules) const;
    void choose_loadout(Loadout loadout);
    /// The command line's, which is not saved, and lasts until they choose another.
    void borrow_loadout(std::optional<Loadout> loadout) { loadout_for_now_ = std::move(loadout); }
    /// With their difficulty, assists and loadout.
    match::Setup setup_for(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> level) const;

    /// Shakes the pad, if that is what they are holding.
    void rumble(platform::Rumble rumble);
    platform::Rumble take_rumble() { return std::exchange(rumble_, {}); }

    /// Null unless they are playing in one.
    Browser* const browser;
    career::Settings settings;
    /// Those of `settings.trail`, if that is open.
    std::vector<std::uint32_t> trail_colours;
    /// Heeded unless they have chosen a quality.
    QualityGovernor governor;
    /// What they touched last.
    platform::Device device = platform::Device::keyboard;

private:
    career::Store<career::Settings> saved_;
    /// As this copy of the game last saved them. Another may have changed the file since.
    career::Settings last_saved_;
    bool unsaved_ = false;
    std::string difficulty_for_now_;
    std::optional<Loadout> loadout_for_now_;
    std::uint64_t seed_;
    std::function<void()> on_change_;
    Controls controls_;
    platform::Rumble rumble_;
};

} // namespace ib::client
