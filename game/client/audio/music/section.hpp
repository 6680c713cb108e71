#pragma once

#include "client/audio/music/notation.hpp"
#include "client/audio/music/score.hpp"

namespace ib::audio {

/// A verse, a chorus or the like, as it is written.
struct Section {
    std::string name;
    Line chords;             ///< its bars set the section's length
    std::vector<Line> lines; ///< one for each part; a short one repeats
    int transpose = 0;       ///< semitones
};

/// These two check every symbol, and throw `NotationError`.
Line read_chord_line(std::string_view text, int beats);
Line read_part_line(std::string_view text, int beats);

/// Writes the section out at the end of the score.
void append(Score& score, const Section& section);

} // namespace ib::audio
