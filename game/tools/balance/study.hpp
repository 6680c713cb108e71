#pragma once

#include "rules/match/match.hpp"
#include "tools/bot/skill.hpp"

#include <functional>
#include <map>

namespace ib::balance {

/// One battle, played by the bot.
struct Trial {
    Outcome outcome = Outcome::running; ///< still running if it timed out
    Seconds time = 0;
    int damage = 0; ///< that the players took
    int kills = 0;
    int bends = 0;
    int bend_kills = 0;
    int downs = 0;          ///< of players
    Seconds rack_empty = 0; ///< in all
    std::optional<Seconds> first_hurt;
    /// When a tank was first struck, or an enemy first fired.
    std::optional<Seconds> first_action;
};

/// Three minutes, which is twice the longest good run, on top of any time that must be survived.
Seconds time_limit(const Level& level);

/// The same battle as `sim --bot` plays with that seed.
Trial run_trial(const match::Setup& setup, const bot::Skill& skill, bot::Handicap handicap, Seconds limit);

/// Trials that differ only in their seed.
struct Series {
    std::vector<Trial> trials;

    int tries() const { return static_cast<int>(trials.size()); }
    int count(Outcome outcome) const;
    int wins() const { return count(Outcome::won); }
    /// From 0 to 1; 0 with no tries.
    float win_rate() const;
    /// Of the wins alone.
    std::optional<Seconds> median_time() const;
    float mean_damage() const;
    int total(int Trial::* count) const;
    int tries_with_a_bend() const;
    /// Of all its kills, from 0 to 1.
    float bend_share() const;
    /// Of all its time, from 0 to 1.
    float empty_share() const;
    std::optional<Seconds> earliest_hurt() const;
    std::optional<Seconds> median_first_action() const;
};

/// An expert that has not won yet is given this many seeds in all.
inline constexpr int seeds_to_win = 20;

struct Plan {
    std::shared_ptr<const Rules> rules;
    std::vector<bot::Skill> skills;
    std::vector<Difficulty> difficulties;
    /// The one among them on which the handicaps are tried, and medals are set.
    std::string reference = "normal";
    std::uint64_t first_seed = 1;
    int seeds = 20;
    int handicap_seeds = 6;
    int hull_seeds = 6;
    Loadout loadout;
};

struct DifficultyStudy {
    std::string name;
    Series expert;
    Series average;
    Series novice; ///< tried only on easy, and on the reference
    Series idle;
    bool expert_can_win = false; ///< within `seeds_to_win`
};

struct HullStudy {
    std::string name;
    /// With no win in the plan's seeds, it goes on to its first, or to `seeds_to_win`.
    Series expert;
};

/// The bot in every seat, beside the bot alone.
struct TeamStudy {
    std::size_t seats = 0;
    Series expert; ///< up to its first win, or to `seeds_to_win`
    Series average;
    Series average_alone;
};

/// All that is measured of one level.
struct Study {
    std::string file;
    std::string world; ///< empty outside a campaign
    std::shared_ptr<const Level> level;

    std::vector<DifficultyStudy> difficulties;
    std::size_t reference_index = 0;
    /// The expert under each handicap, but for sitting still.
    std::map<bot::Handicap, Series> handicapped;
    std::vector<HullStudy> hulls; ///< the standard one first; empty if they were not tried
    std::optional<TeamStudy> team;

    const DifficultyStudy& reference() const { return difficulties[reference_index]; }
};

/// Fills in a study that so far has only its level. `on_series` is called before each series of battles.
void conduct(const Plan& plan, Study& study, const std::function<void()>& on_series);

} // namespace ib::balance
