#include "client/audio/music/score.hpp"

#include "client/audio/music/score_player.hpp"
#include "client/audio/music/section.hpp"
#include "content/formats/data_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace ib::audio {
namespace {

void read_part(const std::string& name, DataTable& table, const std::vector<Instrument>& instruments,
               Score& score) {
    Part part{.name = name};
    table.require("instrument");
    if (const Instrument* instrument = table.named("instrument", instruments)) {
        part.instrument = instrument->layers;
    }
    if (const Part* leader = table.named("doubles", score.parts)) {
        part.doubles = leader - score.parts.data();
    }
    table.number("level", part.level, {-60, 12});
    table.number("pan", part.pan, {-1, 1});
    table.number("reverb", part.reverb, {0, 2});
    table.number("echo", part.echo, {0, 1});
    table.integer("octave", part.octave, {-3, 3});
    table.number("legato", part.legato, {0.05F, 2});
    table.number("enters", part.enters, {0, 1});
    if (score.parts.size() == ScorePlayer::max_parts) {
        table.error("instrument",
                    fmt::format("a piece may have at most {} parts; remove some", ScorePlayer::max_parts));
    }
    score.parts.push_back(std::move(part));
}

void read_notation(DataTable& table, std::string_view key, Line (*read)(std::string_view, int), int beats,
                   Line& line) {
    std::string text;
    table.text(key, text);
    try {
        if (table.has(key)) {
            line = read(text, beats);
        }
    } catch (const NotationError& error) {
        table.error(key, error.what());
    }
}

Section read_section(DataTable& table, const Score& score, const std::vector<Section>& earlier) {
    const Section* base = table.named("base", earlier);
    Section section = base ? *base : Section{.lines = std::vector<Line>(score.parts.size())};
    if (!table.has("base")) {
        table.require("chords");
    }
    table.integer("transpose", section.transpose, {-12, 12});
    read_notation(table, "chords", read_chord_line, score.beats, section.chords);
    for (std::size_t index = 0; index < score.parts.size(); ++index) {
        const Part& part = score.parts[index];
        Line& line = section.lines[index];
        if (part.doubles) {
            line = section.lines[*part.doubles];
        }
        read_notation(table, part.name, read_part_line, score.beats, line);
        if (section.chords.bars > 0 && line.bars > section.chords.bars && table.has(part.name)) {
            table.error(part.name,
                        fmt::format("this line has {} bars but the chords have {}; make them agree",
                                    line.bars, section.chords.bars));
        }
    }
    return section;
}

void read_form(DataTable& file, const std::vector<Section>& sections, Score& score) {
    constexpr Seconds longest_piece = 1800;
    std::vector<std::string> form;
    file.texts("form", form);
    if (form.empty()) {
        file.error("form", "the piece needs a form: a list of its sections, in the order of playing");
    }
    for (const std::string& name : form) {
        const auto found = std::ranges::find(sections, name, &Section::name);
        if (found == sections.end()) {
            file.error("form", fmt::format("there is no section '{}'; add [sections.{}]", name, name));
        } else if (static_cast<float>((score.bars + found->chords.bars) * score.beats) * score.beat() >
                   longest_piece) {
            file.error("form", "the piece lasts over half an hour; shorten it");
            return;
        } else {
            append(score, *found);
        }
    }
}

} // namespace

int Score::sample_at(double bar) const {
    const double half_beats = 2 * bar * beats;
    const double lateness = swing * (0.5 - std::abs(half_beats - std::floor(half_beats) - 0.5));
    return static_cast<int>(std::lround((half_beats + lateness) * 30 / tempo * sample_rate));
}

const ChordChange& Score::chord_at(int sample) const {
    return *std::prev(std::ranges::upper_bound(chords, sample, {}, &ChordChange::start));
}

std::vector<Instrument> read_instruments(DataTable& file) {
    std::vector<Instrument> instruments;
    file.each_table([&](const std::string& name, DataTable& table) {
        table.list("layers", instruments.emplace_back(Instrument{.name = name}).layers);
    });
    return instruments;
}

Score read_score(DataTable& file, const std::vector<Instrument>& instruments) {
    Score score;
    file.number("tempo", score.tempo, {30, 400});
    file.integer("beats", score.beats, {1, 16});
    file.number("swing", score.swing, {0, 0.6F});
    file.number("hall", score.hall, {0.1F, 10});
    file.with_table("parts", [&](DataTable& parts) {
        parts.each_table(
            [&](const std::string& name, DataTable& table) { read_part(name, table, instruments, score); });
    });
    std::vector<Section> sections;
    file.with_table("sections", [&](DataTable& all) {
        all.each_table([&](const std::string& name, DataTable& table) {
            sections.push_back(read_section(table, score, sections));
            sections.back().name = name;
        });
    });
    read_form(file, sections, score);
    return score;
}

} // namespace ib::audio
