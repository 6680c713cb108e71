#include "client/audio/battle_sound.hpp"
#include "client/audio/music/score_player.hpp"
#include "listening.hpp"

#include <gtest/gtest.h>

namespace ib::audio {
namespace {

/// The left ear's.
std::vector<float> performance_of(const Score& score, float heat, int length) {
    ScorePlayer band;
    band.begin(score);
    std::vector<float> samples;
    while (std::ssize(samples) < length) {
        for (const Stereo sample : band.next(heat)) {
            samples.push_back(sample.left);
        }
    }
    return samples;
}

/// The first two bars and then the last four, which meet at the same join as the whole piece does.
Score ends_of(Score score) {
    const int head = score.sample_at(2);
    const int tail = score.sample_at(score.bars - 4);
    std::erase_if(score.notes, [&](const Note& note) { return note.start >= head && note.start < tail; });
    for (Note& note : score.notes) {
        note.start -= note.start >= tail ? tail - head : 0;
    }
    score.bars = 6;
    return score;
}

class Piece : public testing::TestWithParam<std::string> {
protected:
    const Score& score() const { return shipped().scores.at(GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(Shipped, Piece,
                         testing::Values("title", "desert", "marsh", "glacier", "boss", "foundry",
                                         "foundry_boss", "harbour", "harbour_boss"),
                         [](const auto& piece) { return piece.param; });

TEST_P(Piece, LastsOverAMinuteAndItsTunesAgreeWithItsChords) {
    EXPECT_GT(score().length(), 60 * sample_rate);
    Seconds all = 0;
    Seconds agreeing = 0;
    for (const Note& note : score().notes) {
        if (note.named && score().parts[note.part].name != "toms") {
            const Chord& chord = score().chord_at(note.start).chord;
            const bool agrees = std::ranges::count(chord.intervals, lifted(note.key - chord.root, 0)) > 0;
            all += note.length;
            agreeing += agrees ? note.length : 0;
            EXPECT_TRUE(agrees || note.length < 1.1F * score().beat())
                << score().parts[note.part].name << " holds a clash in bar "
                << note.start / score().sample_at(1) + 1;
        }
    }
    EXPECT_GT(agreeing / all, 0.85F);
}

TEST_P(Piece, KeepsItsLevelAndLoopsWithoutAGapOrAClick) {
    const Score ends = ends_of(score());
    const int join = ends.length();
    const std::vector<float> played = performance_of(ends, 1, join + sample_rate);
    const std::span samples(played);
    const Decibels level = rms_of(samples);
    EXPECT_NEAR(level, -26, 3);
    EXPECT_LT(peak_of(samples), 0.7F);
    EXPECT_GT(rms_of(samples.subspan(join - sample_rate / 10, sample_rate / 10)), level - 12);
    EXPECT_GT(rms_of(samples.subspan(join, sample_rate / 10)), level - 12);

    const auto steepest = [&](int from, int to) {
        float most = 0;
        for (int index = from; index < to; ++index) {
            most = std::max(most, std::abs(samples[index + 1] - samples[index]));
        }
        return most;
    };
    EXPECT_LT(steepest(join - 64, join + 64), steepest(0, join - 64));
}

TEST(Music, GrowsWithTheFight) {
    for (const char* name :
         {"desert", "marsh", "glacier", "boss", "foundry", "foundry_boss", "harbour", "harbour_boss"}) {
        const Score& score = shipped().scores.at(name);
        const int length = score.sample_at(4);
        EXPECT_GT(rms_of(performance_of(score, 1, length)), rms_of(performance_of(score, 0, length)) + 1)
            << name;
    }
}

TEST(MusicMood, HeatsQuicklyAndCoolsSlowly) {
    MusicMood mood;
    const auto heat_after = [&](const Frame& frame, Seconds time) {
        for (Ticks tick = 0; tick < to_ticks(time); ++tick) {
            mood.follow(frame);
        }
        return mood.heat();
    };
    Frame fight = quiet_frame();
    fight.tanks.resize(5, {.tactic = Tactic::approach_shoot});
    EXPECT_EQ(heat_after(quiet_frame(), 1), 0);
    EXPECT_GT(heat_after(fight, 2), 0.7F);
    EXPECT_GT(heat_after(quiet_frame(), 2), 0.5F);
    EXPECT_EQ(heat_after(quiet_frame(), 20), 0);
}

} // namespace
} // namespace ib::audio
