#pragma once

#include "rules/match/match.hpp"
#include "tools/bot/skill.hpp"

namespace ib::balance {

/// One battle, played by the bot.
struct Trial {
    Outcome outcome = Outcome::running; ///< still running if it timed out
    Seconds time = 0;
    int damage = 0; ///< that the player took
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
    std::optional<Seconds> earliest_hurt() const;
    std::optional<Seconds> median_first_action() const;
};

} // namespace ib::balance
