#pragma once

#include "base/protocol/frame.hpp"

namespace ib {

/// How much fuss a trick deserves.
enum class Acclaim : std::uint8_t { small, good, grand };

Acclaim acclaim_of(Trick trick);

/// All the tricks that one player earned in one tick, which picture and sound celebrate as one.
struct Feat {
    Seat seat = 0;
    /// The finest first, and never none. A hairpin stands for its bend.
    std::vector<Trick> tricks;
    Vec2 at;
    Degrees heading = 0;
    Id round = Id::none;   ///< the missile or shell, if one alone did it
    Degrees turned = 0;    ///< 0 unless it was a bend
    bool returned = false; ///< the missile is back in the rack
    int streak = 0;
    int points = 0; ///< in a survival run

    Acclaim acclaim() const { return acclaim_of(tricks.front()); }
};

/// In order of seat.
std::vector<Feat> feats_in(const Frame& frame);

} // namespace ib
