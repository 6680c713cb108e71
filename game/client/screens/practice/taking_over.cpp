#include "client/screens/practice/taking_over.hpp"

#include "records/replay/verify.hpp"

namespace ib::client {
namespace {

/// At the very end there is nothing left to play.
constexpr Ticks step_back_from_end = 3 * ticks_per_second;

/// One who is still fighting before one who is not, and a person before the bot.
Seat likeliest_seat(const replay::Replay& replay, const Frame& frame) {
    const auto rank = [&](Seat seat) {
        return std::pair(frame.player(seat).health == 0, replay.is_bot(seat));
    };
    Seat best = 0;
    for (Seat seat = 1; seat < replay.seats(); ++seat) {
        best = rank(seat) < rank(best) ? seat : best;
    }
    return best;
}

/// Their recorded commands would make no sense once the battle took another turn, so the bot has the others.
Party guests_in(const replay::Replay& replay, Seat seat) {
    Party guests;
    for (Seat one = 0; one < replay.seats(); ++one) {
        Player& player = guests.players.emplace_back(Player{.livery = replay.liveries[one]});
        if (const std::string& driver = replay.drivers[one]; replay.is_bot(one)) {
            player.skill = driver.substr(0, driver.size() - replay::bot_driver("").size());
        }
    }
    guests.players.at(seat).hands = Hands{};
    return guests;
}

} // namespace

std::optional<TakenOver> take_over(const to::TakeOver& from, bool with_ghost, Diagnostics& diagnostics) {
    const replay::Replay& replay = from.replay;
    const replay::Battle& played = replay.battles.at(from.battle);
    const std::optional<match::Setup> setup = from.head_starts != nullptr
                                                  ? from.head_starts->setup()
                                                  : replay::setup_of(replay, played, diagnostics);
    if (!setup) {
        return std::nullopt;
    }
    const bool at_end = from.tick >= played.ticks() && played.outcome != Outcome::running;
    const Ticks tick =
        std::clamp(at_end ? played.ticks() - step_back_from_end : from.tick, 0, played.ticks());
    replay::Bookmark mark = replay::mark_in(played, *setup, tick);
    try {
        replay::TrackReader picture(played.track);
        const Frame& frame = picture.at(tick);
        if (with_ghost && replay.seats() == 1 && !frame.standing && !setup->level->puzzle) {
            mark.ghost.emplace(played, *setup->level).join_at(frame);
        }
        return TakenOver{std::make_shared<replay::Rewind>(
                             std::move(mark), replay::Claim{played.tick_hashes, frame}, from.head_starts),
                         guests_in(replay, from.seat.value_or(likeliest_seat(replay, frame)))};
    } catch (const replay::Damaged& damage) {
        diagnostics.error(played.level.name, std::string("the replay is damaged: ") + damage.what());
        return std::nullopt;
    }
}

} // namespace ib::client
