#include "tools/bench/moving_ai.hpp"

#include "base/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace ib::bench {
namespace {

constexpr int longest_side = 2048;
constexpr std::string_view open_tiles = ".GS";
constexpr std::string_view blocked_tiles = "@OTW";

struct Word {
    std::string_view text;
    Place place;
};

std::vector<Word> words_on(const Source& source, int line) {
    constexpr std::string_view blanks = " \t";
    const std::string_view text = source.line(line);
    std::vector<Word> words;
    int column = 1;
    std::size_t counted = 0;
    for (std::size_t start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(blanks, start), text.size());
        column += count_characters(text.substr(counted, start - counted));
        counted = start;
        words.push_back({text.substr(start, end - start), {line, column}});
        start = text.find_first_not_of(blanks, end);
    }
    return words;
}

int read_whole(Source& source, const Word& word, std::string_view what, int low, int high) {
    const auto value = parse_number<int>(word.text);
    if (!value || *value < low || *value > high) {
        source.error(word.place, fmt::format("{} must be a whole number from {} to {}, not {}", what, low,
                                             high, in_quotes(word.text)));
        return low;
    }
    return *value;
}

struct MapHeader {
    int width = 0;
    int height = 0;
    int first_row = 0; ///< its line
};

MapHeader read_header(Source& source) {
    MapHeader header;
    for (int line = 1; line <= source.line_count() && source.ok() && header.first_row == 0; ++line) {
        const std::vector<Word> words = words_on(source, line);
        const std::string key = words.empty() ? "type" : lower_case(words.front().text);
        if (key == "map") {
            header.first_row = line + 1;
        } else if ((key == "width" || key == "height") && words.size() == 2) {
            (key == "width" ? header.width : header.height) =
                read_whole(source, words[1], key, 1, longest_side);
        } else if (key != "type") {
            source.error(words.front().place, "expected 'type octile', 'height N', 'width N' or 'map'");
        }
    }
    if (source.ok() && (header.width == 0 || header.height == 0 || header.first_row == 0)) {
        source.error({}, "a map must begin with 'type octile', 'height N', 'width N' and 'map', a line each");
    }
    return header;
}

void read_row(Source& source, int line, int y, TileMap<std::uint8_t>& costs) {
    const std::string_view row = trimmed(source.line(line));
    for (int x = 0; x < std::min(costs.width(), static_cast<int>(row.size())); ++x) {
        if (open_tiles.find(row[x]) != std::string_view::npos) {
            costs[{x, y}] = 1;
        } else if (blocked_tiles.find(row[x]) == std::string_view::npos) {
            source.error({line, x + 1},
                         in_quotes(first_character(row.substr(x))) + " is no tile; use one of . G S @ O T W");
            return;
        }
    }
    if (std::ssize(row) != costs.width()) {
        source.error({std::min(line, source.line_count()), 1},
                     fmt::format("row {} of {} has {} tiles, but the width is {}", y + 1, costs.height(),
                                 row.size(), costs.width()));
    }
}

} // namespace

std::optional<TileMap<std::uint8_t>> read_benchmark_map(Source& source) {
    const MapHeader header = read_header(source);
    TileMap<std::uint8_t> costs(header.width, header.height);
    for (int y = 0; y < header.height && source.ok(); ++y) {
        read_row(source, header.first_row + y, y, costs);
    }
    for (int line = header.first_row + header.height; line <= source.line_count() && source.ok(); ++line) {
        if (!trimmed(source.line(line)).empty()) {
            source.error({line, 1}, "more rows than the height, which is " + std::to_string(header.height));
        }
    }
    return source.ok() ? std::optional(std::move(costs)) : std::nullopt;
}

std::optional<std::vector<Query>> read_benchmark_queries(Source& source, int width, int height) {
    std::vector<Query> queries;
    for (int line = 1; line <= source.line_count() && !source.hopeless(); ++line) {
        const std::vector<Word> words = words_on(source, line);
        if (words.empty() || (queries.empty() && lower_case(words.front().text) == "version")) {
            continue;
        }
        if (words.size() < 9) {
            source.error(
                {line, 1},
                "a query has nine fields: bucket, map, width, height, start x and y, goal x and y, length");
            continue;
        }
        // Counted from the end, since the map's name may hold blanks.
        const auto field = words.end() - 5;
        const auto tile_from = [&](auto word) {
            return Tile{read_whole(source, word[0], "x", 0, width - 1),
                        read_whole(source, word[1], "y", 0, height - 1)};
        };
        const auto length = parse_number<double>(field[4].text);
        if (!length) {
            source.error(field[4].place, "the length must be a number, not " + in_quotes(field[4].text));
        }
        queries.push_back({tile_from(field), tile_from(field + 2), length.value_or(0)});
    }
    if (queries.empty() && source.ok()) {
        source.error({}, "there are no queries in this file");
    }
    return source.ok() ? std::optional(std::move(queries)) : std::nullopt;
}

} // namespace ib::bench
