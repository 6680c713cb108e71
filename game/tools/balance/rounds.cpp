#include "tools/balance/rounds.hpp"

#include "tools/balance/study.hpp"

#include <cmath>

namespace ib::balance {

match::Setup lined_up(match::Setup setup, Lineup lineup) {
    setup.seats = std::min(2 + static_cast<std::size_t>(lineup), most_seats);
    if (lineup == Lineup::pairs) {
        setup.teams = {Team::friendly, Team::friendly, Team::second, Team::second};
    }
    return setup;
}

std::optional<RoundResult> BotRound::tick() {
    const sim::World& world = match_.world();
    const Frame frame = match_.frame();
    expects(frame.round.has_value(), "the level is an arena");
    if (frame.outcome == Outcome::running && frame.tick < to_ticks(time_limit(world.level))) {
        std::vector<Command> commands = crew_.act(frame);
        for (Command& command : commands) {
            command.preview = false; // nobody is watching, and it never changes the battle
        }
        match_.tick(commands);
        return std::nullopt;
    }
    RoundResult result{.time = to_seconds(frame.tick),
                       .closed_in = frame.round->closes_in == 0,
                       .kills = world.tally.kills,
                       .bend_kills = world.tally.bend_kills};
    const std::optional<Seat> winner = frame.round->winner;
    for (const sim::Tank& player : world.players()) {
        result.seats.push_back({player.start, winner && frame.player(*winner).team == player.team});
    }
    return result;
}

RoundResult BotRound::finish() {
    std::optional<RoundResult> result;
    while (!result) {
        result = tick();
    }
    return std::move(*result);
}

float WinShare::error() const {
    return rounds > 0 ? std::sqrt(variance) / static_cast<float>(rounds) : 0;
}

float WinShare::deviation() const {
    return variance > 0 ? (static_cast<float>(wins) - due) / std::sqrt(variance) : 0;
}

void RoundTally::add(const RoundResult& round) {
    times.insert(std::ranges::upper_bound(times, round.time), round.time);
    closed_in += round.closed_in ? 1 : 0;
    kills += round.kills;
    bend_kills += round.bend_kills;
    if (round.drawn()) {
        ++draws;
        return;
    }
    const float chance =
        static_cast<float>(std::ranges::count(round.seats, true, &RoundResult::Entrant::won)) /
        static_cast<float>(round.seats.size());
    std::size_t empty = 0; // of four starts, each is the XOR of the other three
    for (const RoundResult::Entrant& entrant : round.seats) {
        empty ^= entrant.start;
    }
    for (Seat seat = 0; const RoundResult::Entrant& entrant : round.seats) {
        const auto count = [&](WinShare& share) {
            share = {share.wins + (entrant.won ? 1 : 0), share.rounds + 1, share.due + chance,
                     share.variance + chance * (1 - chance)};
        };
        count(seats[seat++]);
        count(starts[entrant.start]);
        if (round.seats.size() == of_three.size()) {
            count(of_three[(entrant.start ^ empty) - 1]);
        }
    }
}

Seconds RoundTally::median_time() const {
    return times.empty() ? 0 : (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

} // namespace ib::balance
