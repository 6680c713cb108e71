#include "listening.hpp"

#include "support/folders.hpp"

#include <gtest/gtest.h>

namespace ib::audio {

const SoundData& shipped() {
    static const SoundData sound_data = [] {
        Diagnostics diagnostics;
        SoundData read = read_sound_data(test::source_folder() / "data", diagnostics);
        EXPECT_EQ(diagnostics.text(), "");
        return read;
    }();
    return sound_data;
}

Frame quiet_frame() {
    Frame frame;
    frame.tanks.push_back({.id = Id{1}, .team = Team::friendly, .health = 5, .max_health = 5});
    return frame;
}

void add_threat(Frame& frame, Vec2 position) {
    frame.missiles.push_back({.id = Id{9}, .position = position, .speed = 8, .target = Id{1}});
    frame.cockpits.front().threats.push_back(Id{9});
}

float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

Decibels rms_of(std::span<const float> samples) {
    double sum = 1e-20;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return static_cast<float>(10 * std::log10(sum / static_cast<double>(samples.size())));
}

float strength_at(std::span<const float> samples, Hertz pitch) {
    constexpr double turn = 2 * std::numbers::pi;
    const auto count = static_cast<double>(samples.size());
    double along = 0;
    double across = 0;
    for (double index = 0; const float sample : samples) {
        const double windowed = sample * (1 - std::cos(turn * index / count));
        along += windowed * std::cos(turn * pitch * index / sample_rate);
        across += windowed * std::sin(turn * pitch * index / sample_rate);
        ++index;
    }
    return static_cast<float>(2 * std::hypot(along, across) / count);
}

} // namespace ib::audio
