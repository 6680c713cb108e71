#pragma once

#include "client/audio/effects/clip.hpp"
#include "client/audio/effects/effect.hpp"

#include <atomic>
#include <functional>
#include <thread>

namespace ib::audio {

/// Every effect's takes, rendered on a thread of their own so that the game need not wait.
class SoundBank {
public:
    /// Gives the samples that replace an effect, if there are any. It is called on the bank's thread.
    using Recordings = std::function<std::optional<std::vector<float>>(const Effect&)>;

    /// `effects` must outlive the bank.
    SoundBank(std::span<const Effect> effects, Recordings recordings);

    /// The takes come round in turn. Null until one is ready; after that it lasts as long as the bank.
    const Clip* next_take(const Effect& effect);
    bool complete() const { return complete_; }
    /// Leaves the rest unrendered, and waits for the thread.
    void stop() { renderer_ = {}; }

private:
    struct Takes {
        std::vector<std::optional<Clip>> clips;
        std::atomic<int> ready = 0; ///< so many of `clips` are made, and only those may be read
        unsigned turn = 0;
    };

    void render_all(const std::stop_token& stop, const Recordings& recordings);

    std::span<const Effect> effects_;
    std::vector<Takes> takes_;
    std::atomic<bool> complete_ = false;
    std::jthread renderer_; ///< last, since it uses the rest from the start
};

} // namespace ib::audio
