#pragma once

#include "base/core/browser.hpp"
#include "client/input/controls.hpp"
#include "client/platform/input/gamepads.hpp"
#include "client/shell/party.hpp"
#include "client/shell/quality_governor.hpp"
#include "records/career/store.hpp"
#include "rules/match/match.hpp"

#include <chrono>
#include <functional>

namespace ib::client {

/// What a rival's run was played under, less whatever the player has since chosen for themselves.
struct RaceConditions {
    std::optional<Difficulty> difficulty;
    std::optional<Loadout> loadout;
    std::uint64_t seed = 0;
};

/// Whoever is at the game: what they have chosen, and the device in their hands.
class User {
public:
    /// `difficulty` and `seed` are the command line's, which last until the game closes. Empty for the saved
    /// difficulty. `on_change` is called whenever the settings have changed.
    User(const std::filesystem::path& settings_file, std::string difficulty, std::uint64_t seed,
         Browser* page, std::function<void()> on_change);

    /// Call after any change to `settings`. They take effect at once, and are written by `save_settings`.
    void settings_changed();
    void toggle_full_screen();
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

    /// As a replay holds it. Empty if they have given none.
    std::string name() const;
    /// The real clock, as of this frame. Only the difference of two readings means anything.
    std::chrono::milliseconds now() const { return std::chrono::round<std::chrono::milliseconds>(uptime); }

    Difficulty difficulty(const Rules& rules) const;
    void choose_difficulty(std::string name);
    /// As much of their choice as those rules have.
    Loadout loadout(const Rules& rules) const;
    void choose_loadout(Loadout loadout);
    /// The command line's, which is not saved, and lasts until they choose another.
    void borrow_loadout(std::optional<Loadout> loadout) { loadout_for_now_ = std::move(loadout); }
    /// In place of their own, until this is called with nothing. Returns those borrowed before.
    std::optional<RaceConditions> borrow_conditions(std::optional<RaceConditions> conditions) {
        return std::exchange(race_, std::move(conditions));
    }
    /// With their difficulty, assists and loadout, for one seat.
    match::Setup setup_for(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> level) const;
    /// With the party's seats, hulls, sides and friendly fire, if there is a party.
    match::Setup with_party(match::Setup setup) const;

    /// A party has been formed, though it may have shrunk to one. Otherwise all devices act as one.
    bool together() const { return !party_.players.empty(); }
    const Party& party() const { return party_; }
    void set_party(Party party);
    void disband();
    /// The present party, or else the one before.
    const Party& last_party() const { return together() ? party_ : disbanded_; }
    /// Null for the bot's seat, or an empty one.
    const Grip* grip(Seat seat) const {
        return seat < grips_.size() && grips_[seat] ? &*grips_[seat] : nullptr;
    }
    /// Call once a frame. Notes who is pressing what, and which pads are there.
    void notice(const platform::Input& input);
    /// Those of whoever pressed something last, with `device`.
    const Controls& controls_in_hand() const;
    /// By anyone, with their own bindings.
    bool pressed(const platform::Input& input, Action action) const;

    /// Shakes the pad, if that is what they are holding.
    void rumble(platform::Rumble rumble);
    /// Shakes that player's pad alone.
    void rumble(Seat seat, platform::Rumble rumble);
    std::vector<platform::Rumble> take_rumbles() { return std::exchange(rumbles_, {}); }

    /// Null unless they are playing in one.
    Browser* const browser;
    career::Settings settings;
    /// The command line's, which is not saved.
    std::optional<std::string> name_for_now;
    /// All the time that has passed, that in which the game slept or loaded included.
    std::chrono::duration<double> uptime{};
    /// Those of `settings.trail`, if that is open.
    std::vector<std::uint32_t> trail_colours;
    /// Heeded unless they have chosen a quality.
    QualityGovernor governor;
    /// What they touched last.
    platform::Device device = platform::Device::keyboard;
    /// Those that are plugged in.
    std::set<platform::PadId> pads;

private:
    void take_grips();
    void add_rumble(platform::Rumble rumble);

    career::Store<career::Settings> saved_;
    /// As this copy of the game last saved them. Another may have changed the file since.
    career::Settings last_saved_;
    bool unsaved_ = false;
    std::string difficulty_for_now_;
    std::optional<Loadout> loadout_for_now_;
    std::optional<RaceConditions> race_;
    std::uint64_t seed_;
    std::function<void()> on_change_;
    Controls controls_;
    std::vector<platform::Rumble> rumbles_; ///< the strongest for each pad
    Party party_;
    Party disbanded_;
    std::vector<std::optional<Grip>> grips_; ///< by seat
    std::optional<Seat> last_to_press_;
};

} // namespace ib::client
