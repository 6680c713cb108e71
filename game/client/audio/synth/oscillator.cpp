#include "client/audio/synth/oscillator.hpp"

#include <algorithm>
#include <numeric>
#include <span>

namespace ib::audio {
namespace {

/// `step` must be below 1.
void turn(float& phase, float step) {
    phase += step;
    if (phase >= 1) {
        phase -= 1;
    }
}

/// A saw whose edge is rounded over two samples (PolyBLEP), which keeps it from aliasing.
float smooth_saw(float phase, float step) {
    const float ramp = 2 * phase - 1;
    if (phase < step) {
        const float before_end = 1 - phase / step;
        return ramp + before_end * before_end;
    }
    if (phase > 1 - step) {
        const float past_start = 1 + (phase - 1) / step;
        return ramp - past_start * past_start;
    }
    return ramp;
}

float step_of(Hertz pitch) {
    return std::clamp(pitch * sample_seconds, 1e-6F, 0.45F);
}

} // namespace

float quick_sine(float turns) {
    const auto nearest = static_cast<float>(static_cast<int>(turns + std::copysign(0.5F, turns)));
    const float x = 2 * (turns - nearest);
    const float square = x * x;
    return x * (1 - square) * (3.1396F + square * (-1.9971F + square * 0.4377F));
}

void Oscillator::start(const Layer& layer, Hertz pitch, std::uint64_t seed) {
    random_ = Random(seed);
    phase_ = layer.wave == Wave::saw ? random_.fraction() : 0;
    twin_phase_ = layer.wave == Wave::saw ? random_.fraction() : 0;
    if (layer.wave == Wave::pluck) {
        pluck(step_of(pitch));
    }
}

/// The string is drawn aside as a ramp, for a full tone, and roughened for the pick.
void Oscillator::pluck(float step) {
    string_.fill(0);
    string_head_ = std::min(static_cast<unsigned>(1 / step) + 1, string_size);
    const std::span drawn(string_.data(), string_head_);
    float phase = 0;
    for (float& point : drawn) {
        point = 0.7F * smooth_saw(phase, step) + random_.spread(0.4F);
        turn(phase, step);
    }
    // An offset would never die away.
    const float offset = std::reduce(drawn.begin(), drawn.end()) / static_cast<float>(drawn.size());
    for (float& point : drawn) {
        point -= offset;
    }
}

Block Oscillator::next(const Layer& layer, Hertz pitch, float fm_depth) {
    const float step = step_of(pitch);
    Block block;
    switch (layer.wave) {
    case Wave::sine: fill_sine(block, step, layer.fm_ratio, fm_depth); break;
    case Wave::saw: fill_saw(block, step, layer.detune); break;
    case Wave::pulse: fill_pulse(block, step, layer.width); break;
    case Wave::pluck: fill_pluck(block, step); break;
    case Wave::noise: std::ranges::generate(block, [this] { return random_.spread(1); }); break;
    case Wave::crackle: fill_crackle(block, step); break;
    }
    return block;
}

void Oscillator::fill_sine(Block& block, float step, float fm_ratio, float fm_depth) {
    const float reach = fm_depth / (2 * std::numbers::pi_v<float>);
    const float twin_step = std::min(step * fm_ratio, 0.45F);
    const bool modulated = reach > 1e-4F;
    for (float& sample : block) {
        sample = quick_sine(modulated ? phase_ + reach * quick_sine(twin_phase_) : phase_);
        turn(phase_, step);
        turn(twin_phase_, twin_step);
    }
}

void Oscillator::fill_saw(Block& block, float step, float detune) {
    const float apart = ratio_of(detune / 100);
    const float sharp = step * apart;
    const float flat = step / apart;
    for (float& sample : block) {
        sample = smooth_saw(phase_, sharp);
        turn(phase_, sharp);
        if (detune > 0) {
            sample = 0.8F * sample + 0.55F * smooth_saw(twin_phase_, flat);
            turn(twin_phase_, flat);
        }
    }
}

void Oscillator::fill_pulse(Block& block, float step, float width) {
    for (float& sample : block) {
        float ahead = phase_;
        turn(ahead, width);
        sample = 0.6F * (smooth_saw(phase_, step) - smooth_saw(ahead, step));
        turn(phase_, step);
    }
}

void Oscillator::fill_pluck(Block& block, float step) {
    // Karplus-Strong: each trip along the string is averaged, which itself delays by half a sample.
    const float length = std::clamp(1 / step - 0.5F, 1.0F, string_size - 3.0F);
    const auto whole = static_cast<unsigned>(length);
    const float part = length - static_cast<float>(whole);
    const auto back = [&](unsigned more) { return string_[(string_head_ - whole - more) % string_size]; };
    for (float& sample : block) {
        sample = 0.4995F * ((1 - part) * back(0) + back(1) + part * back(2)) + noise_floor;
        string_[string_head_++ % string_size] = sample;
    }
}

void Oscillator::fill_crackle(Block& block, float step) {
    constexpr float click_height = 12; // a lone sample carries little energy
    for (float& sample : block) {
        sample = random_.chance(step) ? random_.spread(click_height) : 0;
    }
}

} // namespace ib::audio
