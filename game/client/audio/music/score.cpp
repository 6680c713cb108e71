#include "client/audio/music/score.hpp"

#include <algorithm>
#include <iterator>

namespace ib::audio {

int Score::sample_at(double bar) const {
    const double half_beats = 2 * bar * beats;
    const double lateness = swing * (0.5 - std::abs(half_beats - std::floor(half_beats) - 0.5));
    return static_cast<int>(std::lround((half_beats + lateness) * 30 / tempo * sample_rate));
}

const ChordChange& Score::chord_at(int sample) const {
    return *std::prev(std::ranges::upper_bound(chords, sample, {}, &ChordChange::start));
}

} // namespace ib::audio
