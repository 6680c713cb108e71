#include "client/clips/stretch.hpp"

#include "client/clips/showing.hpp"

namespace ib::client {

std::vector<Take> takes_of(const replay::Replay& replay, const Stretch& stretch) {
    std::vector<Take> takes;
    Ticks before = 0;
    for (const replay::Battle& battle : replay.battles) {
        const Ticks first = std::max(stretch.from - before, 0);
        const Ticks last = std::min(stretch.to - before, battle.ticks());
        if (first < last) {
            takes.push_back(
                {&battle, before, first, last - first + (last == battle.ticks() ? stretch.aftermath : 0)});
        }
        before += battle.ticks();
    }
    return takes;
}

Ticks length_of(std::span<const Take> takes) {
    Ticks length = 0;
    for (const Take& take : takes) {
        length += take.length;
    }
    return length;
}

const Frame& TakeReader::at(Ticks tick) {
    if (tick <= last_) {
        return track_.at(tick);
    }
    if (!rest_) {
        rest_ = at_rest(track_.at(last_));
    }
    return *rest_;
}

} // namespace ib::client
