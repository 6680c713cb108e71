#pragma once

#include "base/core/random.hpp"
#include "client/audio/effects/effect.hpp"
#include "client/audio/hums.hpp"

namespace ib::audio {

/// A sound to start now.
struct Cue {
    const Effect* effect = nullptr;
    Placing placing;
};

/// Decides which sounds each tick of one battle starts. It plays nothing itself.
class Ear {
public:
    /// `effects` must outlive it.
    explicit Ear(std::span<const Effect> effects);

    /// The most pressing first. A crowded tick is thinned, but never of its warnings.
    std::vector<Cue> hear(const Frame& frame, Listener listener);

private:
    void hear_event(const Event& event, Listener listener);
    void warn_of_missiles(const Frame& frame);
    void warn_of_ground_dangers(const Frame& frame, Listener listener);
    void sound_cockpit(const Frame& frame);

    void offer(const Effect& effect, Placing placing);
    /// Offers the effect unless it was started within `interval`, or its own gap.
    void pulse(std::string_view name, Placing placing, Seconds interval = 0);
    Ticks& last_started(const Effect& effect);
    std::vector<Cue> choose();

    std::span<const Effect> effects_;
    std::vector<Ticks> last_started_;
    std::vector<Cue> offers_;
    Ticks now_ = 0; ///< unlike `Frame::tick`, it runs on after the battle and never goes back
    Random random_;
};

} // namespace ib::audio
