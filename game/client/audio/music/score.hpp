#pragma once

#include "client/audio/music/notation.hpp"
#include "client/audio/synth/layer.hpp"

#include <optional>
#include <string>

namespace ib {
class DataTable;
}

namespace ib::audio {

/// One instrument's share of a piece.
struct Part {
    std::string name;
    Patch instrument;
    Decibels level = 0;
    float pan = 0;
    float reverb = 0.15F;
    float echo = 0;
    int octave = 0;
    float legato = 0.92F; ///< the share of each note's time that it is held for
    float enters = 0;     ///< the heat of battle, 0 to 1, from which it plays
    /// The part whose line it plays wherever it is given none of its own.
    std::optional<std::size_t> doubles;
};

struct Note {
    int start = 0; ///< in samples
    Seconds length = 0;
    int key = 0;
    float force = 1;
    std::size_t part = 0;
    bool named = false; ///< written by name, as a tune is, and not taken from the chord
};

struct ChordChange {
    int start = 0; ///< in samples
    Chord chord;
    std::vector<int> voices;
};

/// A piece with every note written out, ready to play. It ends by leading back to its start.
struct Score {
    float tempo = 120; ///< beats a minute
    int beats = 4;     ///< in a bar
    float swing = 0;   ///< how late every second quarter of a beat comes, as a share of its length
    Seconds hall = 2;  ///< the reverberation time
    std::vector<Part> parts;

    std::vector<ChordChange> chords; ///< in order of start
    std::vector<Note> notes;         ///< in order of start
    int bars = 0;

    Seconds beat() const { return 60 / tempo; }
    int sample_at(double bar) const;
    int length() const { return sample_at(bars); }
    /// There must be a chord at or before `sample`.
    const ChordChange& chord_at(int sample) const;
};

struct Instrument {
    std::string name;
    Patch layers;
};

std::vector<Instrument> read_instruments(DataTable& file);

/// The score is fit to play only if no error was reported.
Score read_score(DataTable& file, const std::vector<Instrument>& instruments);

} // namespace ib::audio
