#pragma once

#include "base/protocol/command.hpp"
#include "base/protocol/scene.hpp"
#include "content/levels/level.hpp"
#include "records/replay/testimony.hpp"
#include "records/replay/track.hpp"

#include <algorithm>
#include <iterator>

namespace ib::replay {

/// The most that one replay may hold: ten hours.
inline constexpr Ticks longest_replay = 10 * 3600 * ticks_per_second;

/// One try at one level.
struct Battle {
    /// What records know the level by: its path in the campaign's list, or else its file's name.
    std::string level_id;
    Outcome outcome = Outcome::running; ///< `running` if it was given up or cut short

    // The proof: what is needed to play it again, and what that must give.
    SourceFile level; ///< for survival, the file of its waves and upgrades
    std::uint64_t seed = 0;
    std::vector<Command> commands;                    ///< the first seat's: one for each tick
    std::vector<std::vector<Command>> later_commands; ///< likewise, from the second seat on
    std::vector<std::uint16_t> tick_hashes;           ///< the low bits of the state's hash, after each tick
    std::uint64_t final_hash = 0;

    // The picture: what is needed to watch it.
    Scene scene;
    Medals medals;
    Track track;

    Ticks ticks() const { return static_cast<Ticks>(commands.size()); }
    const std::vector<Command>& commands_of(Seat seat) const {
        return seat == 0 ? commands : later_commands.at(seat - 1);
    }
};

enum class Scope : std::uint8_t { level, world, campaign, survival, versus };
constexpr auto names_of(Scope /*tag*/) {
    return name_list("level", "world", "campaign", "survival", "versus");
}

/// What `Replay::drivers` calls the bot at that skill.
inline std::string bot_driver(const std::string& skill) {
    return skill + " bot";
}

/// A battle, or a whole run with its failed tries.
struct Replay {
    std::string game_version;
    int rules_version = 0;
    Scope scope = Scope::level;
    std::string title; ///< the level's name, or the world's
    /// One for each seat: "player", "script", or a `bot_driver`.
    std::vector<std::string> drivers = std::vector<std::string>(1);

    std::string difficulty; ///< its name, or "custom"
    Assists assists;
    bool inspected = false; ///< the debug overlay was used
    Loadout loadout;        ///< with the first seat's hull

    std::optional<Testimony> testimony; ///< the first releases gave none

    // With several seats only. All but the liveries are as in `match::Setup`.
    std::vector<std::string> later_hulls;
    std::vector<Team> teams;
    bool friendly_fire = false;
    Liveries liveries = first_liveries;

    // The proof that all its battles share.
    std::vector<SourceFile> rule_files;
    std::string difficulty_toml;

    std::vector<Battle> battles; ///< at least one

    std::size_t seats() const { return drivers.size(); }
    bool is_bot(Seat seat) const { return drivers[seat].ends_with(bot_driver("")); }
    int bots() const {
        int count = 0;
        for (Seat seat = 0; seat < seats(); ++seat) {
            count += is_bot(seat) ? 1 : 0;
        }
        return count;
    }
    const std::string& hull_of(Seat seat) const {
        return seat > 0 && seat <= later_hulls.size() ? later_hulls[seat - 1] : loadout.hull;
    }
    Ticks ticks() const {
        Ticks total = 0;
        for (const Battle& battle : battles) {
            total += battle.ticks();
        }
        return total;
    }
    Outcome outcome() const { return battles.back().outcome; }
    bool assisted() const { return inspected || assists != Assists{}; }
};

/// Adds the battles of `later` to a run. Both must have been played under the same rules and settings.
void append(Replay& run, Replay later);

} // namespace ib::replay
