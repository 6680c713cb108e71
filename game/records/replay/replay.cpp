#include "records/replay/replay.hpp"

namespace ib::replay {

void append(Replay& run, Replay later) {
    run.inspected = run.inspected || later.inspected;
    if (run.testimony && later.testimony) {
        const Ticks before = run.ticks();
        for (const Pause& pause : later.testimony->pauses) {
            run.testimony->pauses.push_back({before + pause.tick, pause.length});
        }
        if (std::optional<Period>& period = run.testimony->period; !period) {
            period = later.testimony->period;
        } else if (later.testimony->period) {
            period->end = later.testimony->period->end;
        }
    }
    std::ranges::move(later.battles, std::back_inserter(run.battles));
}

} // namespace ib::replay
