#pragma once

#include <string_view>
#include <vector>

namespace ib::audio {

struct Chord {
    int root = 0;               ///< semitones above C
    int bass = 0;               ///< the root, unless the name has a slash
    std::vector<int> intervals; ///< above the root: 0, the third, the fifth, and perhaps one more

    bool holds(int key) const;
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
