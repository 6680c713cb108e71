#include "client/audio/music/section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace ib::audio {
namespace {

constexpr std::string_view chord_signs = "Xxo13578abcdef";

/// The keys that one of the `chord_signs` stands for.
std::vector<int> keys_of(char sign, const ChordChange& change) {
    constexpr int bass_floor = 34; // B flat 1: lower is lost on small speakers
    const Chord& chord = change.chord;
    const int bass = lifted(chord.bass, bass_floor);
    const auto above_bass = [&](int interval) { return lifted(chord.root + interval, bass + 1); };
    switch (sign) {
    case 'X':
    case 'x':
    case 'o': return change.voices;
    case '1': return {bass};
    case '3': return {above_bass(chord.intervals[1])};
    case '5': return {above_bass(chord.intervals[2])};
    case '7': return {above_bass(chord.intervals.size() > 3 ? chord.intervals[3] : 0)};
    case '8': return {bass + 12};
    default: break;
    }
    const auto voice = static_cast<std::size_t>(sign - 'a');
    const std::size_t count = change.voices.size();
    return {change.voices[voice % count] + 12 * static_cast<int>(voice / count)};
}

float force_of(const Symbol& symbol, int beats) {
    if (symbol.text == "X") {
        return 1;
    }
    if (symbol.text == "o") {
        return 0.35F;
    }
    const double beat = symbol.start * beats;
    return std::abs(beat - std::round(beat)) < 0.01 ? 0.8F : 0.68F;
}

void append_chords(Score& score, const Section& section) {
    for (const Symbol& symbol : section.chords.symbols) {
        Chord chord = read_chord(symbol.text);
        chord.root += section.transpose;
        chord.bass += section.transpose;
        auto voices =
            lead_voices(chord, score.chords.empty() ? std::vector<int>{} : score.chords.back().voices);
        score.chords.push_back({score.sample_at(score.bars + symbol.start), chord, std::move(voices)});
    }
}

/// `first_bar` is where this round of the symbol's line begins.
void append_symbol(Score& score, const Symbol& symbol, int first_bar, std::size_t part_index, int transpose) {
    const Part& part = score.parts[part_index];
    const int start = score.sample_at(first_bar + symbol.start);
    const int end = score.sample_at(first_bar + symbol.start + symbol.length);
    const std::optional<int> named = key_named(symbol.text);
    std::vector<int> keys =
        named ? std::vector{*named + transpose} : keys_of(symbol.text[0], score.chord_at(start));
    if (std::ranges::all_of(part.instrument,
                            [](const Layer& layer) { return layer.hz > 0 || layer.wave == Wave::noise; })) {
        keys.resize(1); // a drum has no chord to play
    }
    for (const int key : keys) {
        score.notes.push_back({.start = start,
                               .length = static_cast<float>(end - start) * sample_seconds * part.legato,
                               .key = key + 12 * part.octave,
                               .force = force_of(symbol, score.beats),
                               .part = part_index,
                               .named = named.has_value()});
    }
}

} // namespace

Line read_chord_line(std::string_view text, int beats) {
    Line line = read_line(text, Spelling::chords, beats);
    for (const Symbol& symbol : line.symbols) {
        read_chord(symbol.text);
    }
    if (line.symbols.empty() || line.symbols.front().start > 0) {
        throw NotationError("the first bar must begin with a chord, such as Dm");
    }
    return line;
}

Line read_part_line(std::string_view text, int beats) {
    Line line = read_line(text, Spelling::notes, beats);
    for (const Symbol& symbol : line.symbols) {
        if (!key_named(symbol.text) && chord_signs.find(symbol.text.front()) == std::string_view::npos) {
            throw NotationError(
                fmt::format("'{}' in bar {} is not a note; write one such as F#4, or a sign from {}",
                            symbol.text, static_cast<int>(symbol.start) + 1, chord_signs));
        }
    }
    return line;
}

void append(Score& score, const Section& section) {
    const auto first_note = static_cast<std::ptrdiff_t>(score.notes.size());
    append_chords(score, section);
    for (std::size_t part = 0; part < section.lines.size(); ++part) {
        const Line& line = section.lines[part];
        for (int bar = 0; line.bars > 0 && bar < section.chords.bars; bar += line.bars) {
            for (const Symbol& symbol : line.symbols) {
                if (bar + symbol.start < section.chords.bars) {
                    append_symbol(score, symbol, score.bars + bar, part, section.transpose);
                }
            }
        }
    }
    std::ranges::sort(score.notes.begin() + first_note, score.notes.end(), {},
                      [](const Note& note) { return std::tuple(note.start, note.part, note.key); });
    score.bars += section.chords.bars;
}

} // namespace ib::audio
