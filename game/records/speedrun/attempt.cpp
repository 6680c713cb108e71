#include "records/speedrun/attempt.hpp"

#include <utility>

namespace ib::speedrun {

void Attempt::compare_with(Splits to_beat) {
    to_beat_ = std::move(to_beat);
    to_beat_.history.clear(); // `record` is asked for in every frame
}

void Attempt::fail_battle() {
    before_battle_ += std::exchange(battle_, 0);
    ++failed_battles_;
}

void Attempt::win_battle() {
    before_battle_ += std::exchange(battle_, 0);
    splits_.push_back(before_battle_);
    real_splits_.push_back(real_);
}

Time Attempt::split(std::size_t segment) const {
    return time_of(ticks_at(segment));
}

Time Attempt::segment_time(std::size_t segment) const {
    return time_of(ticks_at(segment) - (segment == 0 ? 0 : ticks_at(segment - 1)));
}

Time Attempt::real_segment_time(std::size_t segment) const {
    return real_split(segment) - (segment == 0 ? Time{} : real_split(segment - 1));
}

std::optional<Time> Attempt::gap(std::size_t segment) const {
    const std::optional<Time> best = to_beat_.segments[segment].split;
    return best ? std::optional(split(segment) - *best) : std::nullopt;
}

bool Attempt::is_best_segment(std::size_t segment) const {
    return segment < done() && beats(segment_time(segment), to_beat_.segments[segment].best);
}

bool Attempt::is_personal_best() const {
    return finished() && beats(time_of(time()), to_beat_.personal_best());
}

Splits Attempt::record() const {
    Splits record = to_beat_;
    merge(record, times());
    return record;
}

Splits Attempt::times() const {
    Splits times{to_beat_.category};
    for (std::size_t index = 0; index < to_beat_.segments.size(); ++index) {
        const std::string& level = to_beat_.segments[index].level;
        times.segments.push_back(index < done() ? Segment{level, split(index), segment_time(index),
                                                          real_split(index), real_segment_time(index)}
                                                : Segment{level});
    }
    return times;
}

PastAttempt Attempt::so_far() const {
    PastAttempt past{.started = started_, .ended = started_ + std::chrono::round<Date::duration>(real_)};
    for (std::size_t index = 0; index < done(); ++index) {
        past.segments.push_back({segment_time(index), real_segment_time(index)});
    }
    if (finished()) {
        past.finish = {time_of(time()), real_};
    }
    return past;
}

} // namespace ib::speedrun
