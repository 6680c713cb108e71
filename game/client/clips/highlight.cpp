#include "client/clips/highlight.hpp"

#include "base/core/lowest.hpp"
#include "client/clips/showing.hpp"

#include <utility>

namespace ib::client {
namespace {

constexpr Ticks before_launch = to_ticks(0.75F);
constexpr Ticks least_build_up = to_ticks(1.5F);
constexpr Ticks most_build_up = to_ticks(8);
/// Long enough for the grandest celebration.
constexpr Ticks after_strike = to_ticks(1.9F);

/// A round can still be the cause of a kill so long after it is gone, and so far away: by a barrel, for one.
constexpr Ticks longest_fuse = to_ticks(1);
constexpr float farthest_cause = 6;

} // namespace

HighlightFinder::HighlightFinder(const replay::Replay& replay)
    : replay_(&replay), track_(replay.battles.front().track) {}

void HighlightFinder::step() {
    for (Ticks left = ticks_per_second; left > 0 && !done(); --left) {
        if (tick_ < battle().ticks()) {
            watch(track_.at(++tick_));
            continue;
        }
        if (tick_ > 0) {
            offer({}, {.launched = tick_ - least_build_up});
        }
        time_before_ += std::exchange(tick_, 0);
        flights_.clear();
        if (++battle_ < replay_->battles.size()) {
            track_ = replay::TrackReader(battle().track);
        }
    }
}

void HighlightFinder::watch(const Frame& frame) {
    using enum Highlight::Kind;
    follow_flights(frame);
    for (const Event& event : frame.events) {
        if (event.kind == EventKind::tank_destroyed && (event.team == Team::enemy || frame.round)) {
            offer({kill, false, {}, 0, 0}, flight_to(event.at));
        }
    }
    for (const Feat& feat : feats_in(frame)) {
        Flight flight = flight_to(feat.at, feat.round);
        flight.shooter = feat.seat;
        const bool by_person = feat.seat < replay_->seats() && !replay_->is_bot(feat.seat);
        offer({trick, by_person, feat.acclaim(), feat.turned, feat.tricks.size()}, flight, feat);
        trick_times_.push_back(time_before_ + tick_);
    }
}

void HighlightFinder::follow_flights(const Frame& frame) {
    std::erase_if(flights_, [&](const auto& one) { return tick_ - one.second.seen > longest_fuse; });
    const auto follow = [&](const auto& rounds) {
        for (const auto& round : rounds) {
            if (const std::optional<Seat> shooter = seat_behind(frame, round.shooter, round.team)) {
                Flight& flight = flights_.try_emplace(round.id, Flight{.launched = tick_}).first->second;
                flight = {flight.launched, tick_, round.position, shooter};
            }
        }
    };
    follow(frame.missiles);
    follow(frame.shells);
    follow(frame.lobs);
}

HighlightFinder::Flight HighlightFinder::flight_to(Vec2 strike, Id round) const {
    if (const auto known = flights_.find(round); known != flights_.end()) {
        return known->second;
    }
    Lowest<Flight> likeliest{{.launched = tick_}, farthest_cause};
    for (const auto& [id, flight] : flights_) {
        if (flight.seen < tick_) {
            likeliest.offer(flight, distance(flight.at, strike) + to_seconds(tick_ - flight.seen));
        }
    }
    return likeliest.thing;
}

void HighlightFinder::offer(Rank rank, const Flight& flight, std::optional<Feat> feat) {
    if (rank < best_rank_) {
        return;
    }
    best_rank_ = rank;
    const Ticks build_up = std::clamp(tick_ - flight.launched + before_launch, least_build_up, most_build_up);
    const Ticks last = std::min(tick_ + after_strike, battle().ticks());
    best_ = {std::get<Highlight::Kind>(rank),
             {time_before_ + std::max(tick_ - build_up, 0), time_before_ + last, tick_ + after_strike - last,
              flight.shooter},
             std::move(feat)};
}

} // namespace ib::client
