#include "client/audio/music/section.hpp"
#include "listening.hpp"
#include "support/folders.hpp"

#include <gtest/gtest.h>

namespace ib::audio {
namespace {

struct Reading {
    SoundData sound_data;
    std::string problems;
};

Reading read_files(const std::string& music, std::string_view sounds = "") {
    const test::ScratchFolder data;
    data.write("music/instruments.toml", "[flute]\nlayers = [{ sustain = 1 }]");
    data.write("music/piece.toml",
               "form = ['verse']\nparts.tune = { instrument = 'flute' }\n[sections.verse]\n" + music);
    data.write("sounds/all.toml", sounds);
    Diagnostics diagnostics;
    return {read_sound_data(data.path(), diagnostics), diagnostics.text()};
}

std::vector<int> keys_played(const std::string& music) {
    const Reading reading = read_files(music);
    std::vector<int> keys;
    for (const Note& note : reading.sound_data.scores.at("piece").notes) {
        keys.push_back(note.key);
    }
    return keys;
}

TEST(Notation, SignsShareTheirBarAndHoldsCrossBarLines) {
    const Line line = read_part_line("C4 . Bb3 - | - x", 4);
    ASSERT_EQ(line.symbols.size(), 3U);
    EXPECT_EQ(line.bars, 2);
    EXPECT_EQ(line.symbols[0].length, 0.25);
    EXPECT_EQ(line.symbols[1].start, 0.5);
    EXPECT_EQ(line.symbols[1].length, 1.0);
}

TEST(Notation, AShortLineRepeatsAndFollowsTheChords) {
    EXPECT_EQ(keys_played("chords = 'C | Dm | G/B'\ntune = '1 3'"), (std::vector{36, 40, 38, 41, 35, 47}));
    EXPECT_EQ(keys_played("chords = 'C | C'\ntune = 'C4 F#4 | %'\ntranspose = 2"),
              (std::vector{62, 68, 62, 68}));
}

TEST(Notation, ChordsKeepTheNotesThatTheyShare) {
    EXPECT_EQ(lead_voices(read_chord("F"), {55, 60, 64}), (std::vector{57, 60, 65}));
}

TEST(Notation, AMistakeIsPlacedAndExplained) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"chords = 'C'\ntune = 'C4 H4 .'", "piece.toml:5:8: error: 'H' in bar 1 is not a note"},
        {"chords = 'C'\ntune = 'C4 D4 E4'", "bar 1 has 3 signs"},
        {"chords = 'C'\ntune = 'C4 | D4'", "has 2 bars but the chords have 1"},
        {"chords = 'Cminor'", "'Cminor' is not a chord"},
        {"chords = '. C'\ntune = '1'", "must begin with a chord"},
        {"tune = '1'", "is missing"},
        {"chords = 'C'\ntuna = '1'", "unknown key"}};
    for (const auto& [music, message] : mistakes) {
        const Reading reading = read_files(music);
        EXPECT_NE(reading.problems.find(message), std::string::npos) << reading.problems;
        EXPECT_TRUE(reading.sound_data.scores.empty());
    }
}

TEST(SoundFile, AMistakeCostsOnlyItsOwnEffect) {
    const Reading reading =
        read_files("chords = 'C'", "[bad]\nlayers = [{ wave = 'sin' }]\n[good]\nlayers = [{}]");
    EXPECT_NE(reading.problems.find("all.toml:2:"), std::string::npos) << reading.problems;
    ASSERT_EQ(reading.sound_data.effects.size(), 1U);
    EXPECT_EQ(reading.sound_data.effects[0].name, "good");
}

} // namespace
} // namespace ib::audio
