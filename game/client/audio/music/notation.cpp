#include "client/audio/music/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <map>

namespace ib::audio {
namespace {

constexpr std::string_view blanks = " \t\r\n";

std::size_t sign_length(std::string_view text, Spelling spelling) {
    const std::size_t word = std::min(text.find_first_of(blanks), text.size());
    if (spelling == Spelling::chords || static_cast<unsigned char>(text.front()) > 127) {
        return word;
    }
    std::string_view rest = text;
    return std::min(take_note_name(rest) ? text.size() - rest.size() + 1 : 1, word);
}

std::vector<std::string_view> signs_in(std::string_view bar, Spelling spelling) {
    std::vector<std::string_view> signs;
    for (std::size_t at = bar.find_first_not_of(blanks); at < bar.size();) {
        signs.push_back(bar.substr(at, sign_length(bar.substr(at), spelling)));
        at = bar.find_first_not_of(blanks, at + signs.back().size());
    }
    return signs;
}

void add_bar(Line& line, const std::vector<std::string_view>& signs, bool& sounding) {
    const double step = 1.0 / static_cast<double>(signs.size());
    for (std::size_t index = 0; index < signs.size(); ++index) {
        if (signs[index] == ".") {
            sounding = false;
        } else if (signs[index] != "-") {
            line.symbols.push_back(
                {std::string(signs[index]), line.bars + static_cast<double>(index) * step, step});
            sounding = true;
        } else if (sounding) {
            line.symbols.back().length += step;
        }
    }
    ++line.bars;
}

/// The intervals of each quality of chord, by its suffix.
const std::map<std::string_view, std::vector<int>>& chord_qualities() {
    static const std::map<std::string_view, std::vector<int>> qualities{
        {"", {0, 4, 7}},         {"m", {0, 3, 7}},    {"7", {0, 4, 7, 10}},   {"m7", {0, 3, 7, 10}},
        {"maj7", {0, 4, 7, 11}}, {"6", {0, 4, 7, 9}}, {"m6", {0, 3, 7, 9}},   {"sus2", {0, 2, 7}},
        {"sus4", {0, 5, 7}},     {"dim", {0, 3, 6}},  {"m7b5", {0, 3, 6, 10}}};
    return qualities;
}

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

Line read_line(std::string_view text, Spelling spelling, int beats) {
    Line line;
    std::vector<std::string_view> signs;
    bool sounding = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find('|', at), text.size());
        auto written = signs_in(text.substr(at, end - at), spelling);
        at = end + 1;
        if (written.empty()) {
            continue;
        }
        if (written.size() > 1 || written.front() != "%" || signs.empty()) {
            signs = std::move(written);
        }
        if (const auto count = static_cast<int>(signs.size()); beats % count != 0 && count % beats != 0) {
            throw NotationError(
                fmt::format("bar {} has {} signs, which do not fit its {} beats; add or remove some",
                            line.bars + 1, count, beats));
        }
        add_bar(line, signs, sounding);
    }
    return line;
}

std::optional<int> take_note_name(std::string_view& text) {
    constexpr std::string_view scale = "C D EF G A B";
    if (text.empty() || text.front() < 'A' || text.front() > 'G') {
        return std::nullopt;
    }
    auto semitones = static_cast<int>(scale.find(text.front()));
    text.remove_prefix(1);
    if (text.starts_with('#') || text.starts_with('b')) {
        semitones += text.front() == '#' ? 1 : -1;
        text.remove_prefix(1);
    }
    return semitones;
}

std::optional<int> key_named(std::string_view text) {
    const std::optional<int> semitones = take_note_name(text);
    if (!semitones || text.size() != 1 || text.front() < '0' || text.front() > '8') {
        return std::nullopt;
    }
    return 12 * (text.front() - '0' + 1) + *semitones;
}

Chord read_chord(std::string_view name) {
    const std::size_t slash = name.find('/');
    const bool slashed = slash != std::string_view::npos;
    std::string_view suffix = name.substr(0, slash);
    std::string_view below = slashed ? name.substr(slash + 1) : "";
    const std::optional<int> root = take_note_name(suffix);
    const std::optional<int> bass = slashed ? take_note_name(below) : root;

    if (!root || !bass || !below.empty() || !chord_qualities().contains(suffix)) {
        throw NotationError(fmt::format("'{}' is not a chord; write a note, then nothing or one of m, 7, m7, "
                                        "maj7, 6, m6, sus2, sus4, dim and m7b5",
                                        name));
    }
    return {*root, *bass, chord_qualities().at(suffix)};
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
