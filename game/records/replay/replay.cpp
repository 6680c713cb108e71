#include "records/replay/replay.hpp"

namespace ib::replay {

Ticks Replay::ticks() const {
    Ticks total = 0;
    for (const Battle& battle : battles) {
        total += battle.ticks();
    }
    return total;
}

void append(Replay& run, Replay later) {
    run.inspected = run.inspected || later.inspected;
    std::move(later.battles.begin(), later.battles.end(), std::back_inserter(run.battles));
}

} // namespace ib::replay
