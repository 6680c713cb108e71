#pragma once

#include "base/core/ticks.hpp"
#include "client/view/options.hpp"

namespace ib::client {

/// Lowers the effects quality a step whenever most of a second's frames come late. A stall or two never does.
class QualityGovernor {
public:
    /// `wanted` is the time between frames that the display or the player's cap asks for.
    void note_frame(Seconds elapsed, Seconds wanted) {
        // Beyond 60 a second, more frames are not worth fewer effects.
        late_ += elapsed > std::max(wanted, tick_seconds) * tolerance ? 1 : 0;
        watched_ += elapsed;
        if (++frames_ < fewest_frames || watched_ < 1) {
            return;
        }
        if (2 * late_ > frames_) {
            quality_ = quality_ == view::Quality::high ? view::Quality::medium : view::Quality::low;
        }
        frames_ = late_ = 0;
        watched_ = 0;
    }

    view::Quality quality() const { return quality_; }

private:
    static constexpr float tolerance = 1.1F;
    static constexpr int fewest_frames = 12;

    view::Quality quality_ = view::Quality::high;
    int frames_ = 0;
    int late_ = 0;
    Seconds watched_ = 0;
};

} // namespace ib::client
