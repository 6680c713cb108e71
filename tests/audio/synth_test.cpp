#include "client/audio/synth/filters.hpp"
#include "client/audio/synth/voice.hpp"
#include "listening.hpp"

#include <gtest/gtest.h>

namespace ib::audio {
namespace {

/// Until the voice stops, or for a second.
std::vector<float> sound_of(const Layer& layer, const Stroke& stroke) {
    Voice voice;
    voice.start(layer, stroke);
    std::vector<float> samples;
    while (voice.sounding() && samples.size() < sample_rate) {
        const Block block = voice.next();
        samples.insert(samples.end(), block.begin(), block.end());
    }
    return samples;
}

TEST(Synth, EveryPitchedWaveIsInTuneWithinTenCents) {
    for (const Wave wave : {Wave::sine, Wave::saw, Wave::pulse, Wave::pluck}) {
        const auto samples = sound_of({.wave = wave, .sustain = 1}, {.pitch = 587, .length = 1});
        EXPECT_GT(strength_at(samples, 587), 2 * strength_at(samples, 587 * ratio_of(0.1F))) << name_of(wave);
        EXPECT_GT(strength_at(samples, 587), 2 * strength_at(samples, 587 * ratio_of(-0.1F)))
            << name_of(wave);
    }
}

TEST(Synth, AHighSawDoesNotAlias) {
    const auto samples = sound_of({.wave = Wave::saw, .sustain = 1}, {.pitch = 2000, .length = 1});
    // The 21st harmonic folds back to here. A plain saw has it at -26 dB.
    EXPECT_LT(strength_at(samples, 2100), strength_at(samples, 2000) * gain_of(-60));
}

TEST(Synth, APluckedStringSwingsAboutZero) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto samples =
            sound_of({.wave = Wave::pluck, .sustain = 1}, {.pitch = 440, .length = 1, .seed = seed});
        EXPECT_LT(strength_at(samples, 0), 0.01F);
    }
}

TEST(Synth, AHeldNoteEndsAfterItsRelease) {
    const auto samples = sound_of({.sustain = 1, .release = 0.1F}, {.length = 0.2F});
    EXPECT_NEAR(static_cast<float>(samples.size()) * sample_seconds, 0.3F, 0.01F);
    EXPECT_LT(std::abs(samples.back()), 0.001F);
}

TEST(Limiter, HoldsSuddenPeaksUnderTheCeiling) {
    Limiter limiter;
    Random random(1);
    float peak = 0;
    for (int index = 0; index < sample_rate; ++index) {
        const float height = random.chance(0.001F) ? random.between(1, 40) : 0.2F;
        const Stereo output = limiter.pass({random.spread(height), random.spread(0.2F)});
        peak = std::max(peak, std::abs(output.left));
    }
    EXPECT_NEAR(peak, Limiter::ceiling, 0.001F);
}

TEST(Limiter, LeavesQuietSoundAloneAndLoudSoundUndistorted) {
    for (const float height : {0.5F, 5.0F}) {
        Limiter limiter;
        std::vector<float> samples(sample_rate);
        for (int index = 0; float& sample : samples) {
            sample = limiter.pass({height * quick_sine(static_cast<float>(index++ % 100) / 100), 0}).left;
        }
        EXPECT_NEAR(strength_at(samples, 441), std::min(height, Limiter::ceiling), 0.02F);
        EXPECT_LT(strength_at(samples, 3 * 441), 0.002F);
    }
}

} // namespace
} // namespace ib::audio
