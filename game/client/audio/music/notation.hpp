#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ib::audio {

/// A line of music that cannot be read. The message says what to write.
class NotationError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A note, chord or stroke as it is written. Times are in bars.
struct Symbol {
    std::string text;
    double start = 0;
    double length = 0;
};

struct Line {
    std::vector<Symbol> symbols;
    int bars = 0;
};

enum class Spelling {
    notes,  ///< note names and single signs; spaces are optional
    chords, ///< words between spaces
};

/// Bars lie between `|`, and their signs share them equally. `-` holds, `.` rests, and `%` alone repeats
/// the bar before. A bar whose signs do not fit its `beats` is an error; 0 allows any number.
Line read_line(std::string_view text, Spelling spelling, int beats);

/// Takes a name such as "F#" or "Bb" off the front of `text`, and gives its semitones above C.
std::optional<int> take_note_name(std::string_view& text);

/// 60 for "C4".
std::optional<int> key_named(std::string_view text);

struct Chord {
    int root = 0;               ///< semitones above C
    int bass = 0;               ///< the root, unless the name has a slash
    std::vector<int> intervals; ///< above the root: 0, the third, the fifth, and perhaps one more
};

/// Such as "Dm", "Bbmaj7" or "A7/C#". Throws `NotationError`.
Chord read_chord(std::string_view name);

/// The chord's keys near middle C, lowest first, in the inversion that moves least from `previous`.
std::vector<int> lead_voices(const Chord& chord, const std::vector<int>& previous);

/// The lowest key, from `floor` upwards, that has the same name as `key`.
constexpr int lifted(int key, int floor) {
    return floor + ((key - floor) % 12 + 12) % 12;
}

} // namespace ib::audio
