#include "cli/take_over.hpp"

#include "base/core/text.hpp"
#include "client/screens/practice/taking_over.hpp"

#include <fmt/format.h>

#include <limits>

namespace ib::cli {
namespace {

/// The replay holds the level, so one that is known by its file's name need not be here.
const replay::Battle& battle_to_take_over(const replay::Replay& replay, const std::string& level, int number,
                                          const CommonOptions& common) {
    const std::filesystem::path path = level;
    Level named;
    named.name = level;
    named.source.name = path.has_extension() ? level : level + ".toml";
    const replay::Battle* found = replay::battle_on(replay, named);
    if (std::error_code ignored; found == nullptr && std::filesystem::exists(path, ignored)) {
        Diagnostics diagnostics;
        found =
            replay::battle_on(replay, *required(read_battle(path, common, diagnostics), diagnostics).level);
    }
    if (found == nullptr) {
        throw UsageError(fmt::format("--from: that replay holds no battle on this level; its first is on {}",
                                     in_quotes(replay.battles.front().level.name)));
    }
    const replay::Battle& chosen = number > 0 ? battle_numbered(replay, number) : *found;
    if (chosen.level.name != found->level.name) {
        throw UsageError(
            fmt::format("--battle {} is on {}, not on this level", number, in_quotes(chosen.level.name)));
    }
    return chosen;
}

} // namespace

void declare_take_over_options(Syntax play, TakeOverOptions& options) {
    play.text("--from", "REPLAY", options.replay, "Practise: take over that replay's battle on this level");
    play.number("--at", options.tick, 0, replay::longest_replay,
                "The tick of that battle to take over at (0)");
    play.number("--battle", options.battle, 1, 10'000,
                "Which of a run's battles, if several are on this level");
    play.number("--seat", options.seat, 0, most_seats - 1, "Which seat to take, counting from 0");
}

client::to::TakeOver moment_to_take_over(const std::string& level, const TakeOverOptions& options,
                                         const CommonOptions& common) {
    if (options.replay.empty()) {
        throw UsageError("--at, --battle and --seat are for practice, and need --from REPLAY");
    }
    client::to::TakeOver moment{.replay = load_replay(options.replay), .tick = std::max(options.tick, 0)};
    const replay::Battle& battle = battle_to_take_over(moment.replay, level, options.battle, common);
    moment.battle = static_cast<std::size_t>(&battle - moment.replay.battles.data());
    if (const Ticks last = battle.ticks() - (battle.outcome == Outcome::running ? 0 : 1);
        moment.tick > last) {
        throw UsageError(
            fmt::format("--at {}: that battle can be taken over up to tick {}", moment.tick, last));
    }
    if (options.seat >= 0) {
        moment.seat = seat_numbered(moment.replay, options.seat);
    }

    // The window would say so too, but could give no exit status.
    Diagnostics diagnostics;
    const client::TakenOver trial = required(client::take_over(moment, false, diagnostics), diagnostics);
    trial.rewind->hurry(std::numeric_limits<Seconds>::max());
    if (const std::optional<Ticks> tick = trial.rewind->divergence()) {
        diagnostics.error(
            options.replay,
            fmt::format("it cannot be taken over: from tick {}, its commands do not give the battle "
                        "that it records",
                        *tick));
        report(diagnostics);
    }
    return moment;
}

} // namespace ib::cli
