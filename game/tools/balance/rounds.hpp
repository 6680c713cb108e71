#pragma once

#include "rules/match/match.hpp"
#include "tools/bot/crew.hpp"

// Rounds of versus with the bot in every seat.

namespace ib::balance {

/// Who fights whom.
enum class Lineup : std::uint8_t { two, three, four, pairs };
constexpr auto names_of(Lineup /*tag*/) {
    return name_list("two", "three", "four", "pairs");
}
inline constexpr std::array all_lineups = values_of<Lineup>();

/// With that lineup's seats and sides.
match::Setup lined_up(match::Setup setup, Lineup lineup);

struct RoundResult {
    struct Entrant {
        std::size_t start = 0;
        bool won = false;
    };

    std::vector<Entrant> seats;
    Seconds time = 0;
    bool closed_in = false;
    int kills = 0; ///< tanks destroyed in any way
    int bend_kills = 0;

    bool drawn() const { return std::ranges::none_of(seats, &Entrant::won); }
};

/// The same round as `sim --bot` plays, a tick at a time so that a window can stay lively.
class BotRound {
public:
    BotRound(match::Setup setup, const bot::Skill& skill) : match_(std::move(setup)), crew_(match_, skill) {}
    BotRound(const BotRound&) = delete;
    BotRound& operator=(const BotRound&) = delete;

    /// Nothing until it is over. One that outlasts `time_limit` is a draw.
    std::optional<RoundResult> tick();
    RoundResult finish();

private:
    match::Match match_;
    bot::Crew crew_;
};

/// Of the rounds that some side won.
struct WinShare {
    int wins = 0;
    int rounds = 0;
    float due = 0;      ///< the wins that an even chance would have given
    float variance = 0; ///< of that

    float share() const { return rounds > 0 ? static_cast<float>(wins) / static_cast<float>(rounds) : 0; }
    /// The standard error of `share`, if its chances are even.
    float error() const;
    /// How many of those it lies above its due.
    float deviation() const;
};

/// Any rounds, summed up.
struct RoundTally {
    std::array<WinShare, most_seats> seats;
    std::array<WinShare, most_seats> starts;
    /// With three players: the one whose start faces the empty one, and then the other two.
    std::array<WinShare, most_seats - 1> of_three;
    std::vector<Seconds> times; ///< from the least
    int draws = 0;
    int closed_in = 0;
    int kills = 0;
    int bend_kills = 0;

    void add(const RoundResult& round);
    int rounds() const { return static_cast<int>(times.size()); }
    Seconds median_time() const;
    float bend_share() const { return share_of(bend_kills, kills); }
};

} // namespace ib::balance
