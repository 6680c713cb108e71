#pragma once

#include "base/protocol/feat.hpp"
#include "client/clips/stretch.hpp"

#include <map>
#include <tuple>

namespace ib::client {

/// The moment of a replay that is most worth a clip, from just before the launch to just after the hit.
struct Highlight {
    /// The least first.
    enum class Kind : std::uint8_t { ending, kill, trick };

    Kind kind = Kind::ending;
    Stretch stretch;
    std::optional<Feat> feat; ///< for a trick
};
constexpr auto names_of(Highlight::Kind /*tag*/) {
    return name_list("ending", "kill", "trick");
}

/// Looks through a replay's picture for its best trick; or else its last kill; or else its end. A person's
/// trick comes before a bot's, and of two as good, the later.
class HighlightFinder {
public:
    /// `replay` must outlive it.
    explicit HighlightFinder(const replay::Replay& replay);

    /// Reads a few seconds more. Throws `Damaged`.
    void step();
    bool done() const { return battle_ == replay_->battles.size(); }

    /// Both are of what has been read so far.
    const Highlight& best() const { return best_; }
    std::span<const Ticks> trick_times() const { return trick_times_; }

private:
    /// Of a player's round that is in the air, or lately was.
    struct Flight {
        Ticks launched = 0;
        Ticks seen = 0;
        Vec2 at;
        std::optional<Seat> shooter;
    };
    using Rank = std::tuple<Highlight::Kind, bool, Acclaim, Degrees, std::size_t>;

    const replay::Battle& battle() const { return replay_->battles[battle_]; }
    void watch(const Frame& frame);
    void follow_flights(const Frame& frame);
    /// The one with that id, or else the likeliest to have struck there. For none, one of no length.
    Flight flight_to(Vec2 strike, Id round = Id::none) const;
    void offer(Rank rank, const Flight& flight, std::optional<Feat> feat = std::nullopt);

    const replay::Replay* replay_;
    std::size_t battle_ = 0;
    Ticks time_before_ = 0;
    Ticks tick_ = 0;
    replay::TrackReader track_;
    std::map<Id, Flight> flights_;
    Highlight best_;
    Rank best_rank_{};
    std::vector<Ticks> trick_times_;
};

} // namespace ib::client
