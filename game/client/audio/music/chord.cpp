#include "client/audio/music/chord.hpp"

#include "client/audio/music/notation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

namespace ib::audio {
namespace {

struct Quality {
    std::string_view suffix;
    int third;
    int fifth;
    int extra; ///< 0 for a triad
};

constexpr std::array<Quality, 11> qualities{{{"", 4, 7, 0},
                                             {"m", 3, 7, 0},
                                             {"7", 4, 7, 10},
                                             {"m7", 3, 7, 10},
                                             {"maj7", 4, 7, 11},
                                             {"6", 4, 7, 9},
                                             {"m6", 3, 7, 9},
                                             {"sus2", 2, 7, 0},
                                             {"sus4", 5, 7, 0},
                                             {"dim", 3, 6, 0},
                                             {"m7b5", 3, 6, 10}}};

/// How far the voices move to reach `keys`, and a penalty for any that rub against their neighbour.
int awkwardness(const std::vector<int>& keys, const std::vector<int>& previous) {
    int total = 0;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        int nearest = previous.empty() ? std::abs(keys[index] - 62) : 127;
        for (const int before : previous) {
            nearest = std::min(nearest, std::abs(keys[index] - before));
        }
        total += nearest + (index > 0 && keys[index] - keys[index - 1] == 1 ? 12 : 0);
    }
    return total;
}

} // namespace

bool Chord::holds(int key) const {
    return std::ranges::count(intervals, lifted(key - root, 0)) > 0;
}

Chord read_chord(std::string_view name) {
    const std::size_t slash = name.find('/');
    const bool slashed = slash != std::string_view::npos;
    std::string_view suffix = name.substr(0, slash);
    std::string_view below = slashed ? name.substr(slash + 1) : "";
    const std::optional<int> root = take_note_name(suffix);
    const std::optional<int> bass = slashed ? take_note_name(below) : root;
    const auto* quality = std::ranges::find(qualities, suffix, &Quality::suffix);
    if (!root || !bass || !below.empty() || quality == qualities.end()) {
        throw NotationError(fmt::format("'{}' is not a chord; write a note, then nothing or one of m, 7, m7, "
                                        "maj7, 6, m6, sus2, sus4, dim and m7b5",
                                        name));
    }
    Chord chord{*root, *bass, {0, quality->third, quality->fifth}};
    if (quality->extra > 0) {
        chord.intervals.push_back(quality->extra);
    }
    return chord;
}

std::vector<int> lead_voices(const Chord& chord, const std::vector<int>& previous) {
    constexpr int lowest_floor = 52; // below E3, close chords turn to mud
    constexpr int highest_floor = 60;
    std::vector<int> best;
    int least = std::numeric_limits<int>::max();
    for (int floor = lowest_floor; floor <= highest_floor; ++floor) {
        std::vector<int> keys = chord.intervals;
        for (int& key : keys) {
            key = lifted(chord.root + key, floor);
        }
        std::ranges::sort(keys);
        if (const int cost = awkwardness(keys, previous); cost < least) {
            least = cost;
            best = std::move(keys);
        }
    }
    return best;
}

} // namespace ib::audio
