#pragma once

#include "client/audio/synth/filters.hpp"
#include "client/audio/synth/oscillator.hpp"

namespace ib::audio {

/// How a layer is played.
struct Stroke {
    Hertz pitch = 440; ///< for layers that follow the note
    Seconds length = 0;
    float force = 1;
    float colour = 1; ///< multiplies fixed pitches and the cutoff, so that no two takes are alike
    std::uint64_t seed = 0;
};

/// One layer as it sounds. It allocates nothing, so it is safe on the audio thread.
class Voice {
public:
    /// `layer` must outlive the sound.
    void start(const Layer& layer, const Stroke& stroke);
    void stop() { layer_ = nullptr; }

    bool sounding() const { return layer_ != nullptr; }
    float level() const { return age_ < layer_->attack ? 1 : level_; }

    /// Only while it is sounding.
    Block next();

private:
    Hertz pitch() const;
    void filter(Block& block);
    void shape(Block& block);
    void step_envelope();

    const Layer* layer_ = nullptr;
    Stroke stroke_;
    Oscillator oscillator_;
    Filter filter_;
    Seconds age_ = 0; ///< below 0 during the delay
    float level_ = 0;
    float last_gain_ = 0;
    float decay_factor_ = 0;
    float release_factor_ = 0;
};

} // namespace ib::audio
