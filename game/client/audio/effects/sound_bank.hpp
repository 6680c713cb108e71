#pragma once

#include "base/core/background.hpp"
#include "client/audio/effects/clip.hpp"
#include "client/audio/effects/effect.hpp"

#include <atomic>
#include <functional>

namespace ib::audio {

/// Every effect's takes, rendered in the background.
class SoundBank {
public:
    /// Gives the samples that replace an effect, if there are any. It is called in the background.
    using Recordings = std::function<std::optional<std::vector<float>>(const Effect&)>;

    /// `effects` must outlive the bank.
    SoundBank(std::span<const Effect> effects, Recordings recordings);

    /// The takes come round in turn. Null until one is ready; after that it lasts as long as the bank.
    const Clip* next_take(const Effect& effect);
    bool complete() const { return complete_; }
    /// Leaves the rest unrendered.
    void stop() { renderer_.reset(); }

private:
    struct Takes {
        std::vector<std::optional<Clip>> clips;
        std::atomic<int> ready = 0; ///< so many of `clips` are made, and only those may be read
        unsigned turn = 0;
    };

    /// False once there are none left.
    bool render_a_take(const Recordings& recordings);

    std::span<const Effect> effects_;
    std::vector<Takes> takes_;
    std::atomic<bool> complete_ = false;
    std::optional<Background> renderer_; ///< last, since it uses the rest from the start
};

} // namespace ib::audio
