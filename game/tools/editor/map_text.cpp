#include "tools/editor/map_text.hpp"

#include "base/core/text.hpp"
#include "tools/editor/toml/scan.hpp"

namespace ib::editor {
namespace {

constexpr std::string_view plain_fence = "'''";

std::vector<std::string_view> rows_in(std::string_view text) {
    std::vector<std::string_view> rows;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        end = next_line(text, at);
        const std::string_view row = trimmed(text.substr(at, end - at));
        if (!row.empty()) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// Whether each character between the quotes stands for itself, and lines may be added.
bool is_drawn(std::string_view spelling) {
    return spelling.starts_with(plain_fence) ||
           (spelling.starts_with(R"(""")") && spelling.find('\\') == std::string_view::npos);
}

std::string_view between_fences(std::string_view spelling) {
    return spelling.substr(plain_fence.size(), spelling.size() - 2 * plain_fence.size());
}

std::string row_of(const TileMap<char>& letters, int y) {
    return {&letters[{0, y}], static_cast<std::size_t>(letters.width())};
}

std::string redrawn(std::string_view spelling, const TileMap<char>& letters, std::string_view newline) {
    const std::vector<std::string_view> old = rows_in(between_fences(spelling));
    const auto begin_of = [&](std::string_view row) {
        return static_cast<std::size_t>(row.data() - spelling.data());
    };
    const std::size_t margin = std::max(line_start(spelling, begin_of(old.back())), plain_fence.size());
    const std::string new_line = std::string(newline) +=
        spelling.substr(margin, begin_of(old.back()) - margin);

    std::string result;
    std::size_t at = 0;
    for (int y = 0; y < letters.height(); ++y) {
        if (y < std::ssize(old)) {
            result += spelling.substr(at, begin_of(old[y]) - at);
            at = begin_of(old[y]) + old[y].size();
        } else {
            result += new_line;
        }
        result += row_of(letters, y);
    }
    return result += spelling.substr(begin_of(old.back()) + old.back().size());
}

} // namespace

TileMap<char> letters_of(const Node& map) {
    const std::string text =
        is_drawn(map.spelling) ? std::string(between_fences(map.spelling)) : text_of(map);
    const std::vector<std::string_view> rows = rows_in(text);
    TileMap<char> letters(static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size()));
    letters.for_each_tile([&](Tile tile) { letters[tile] = rows[tile.y].at(tile.x); });
    return letters;
}

void set_letters(Node& map, const TileMap<char>& letters, std::string_view newline) {
    if (letters == letters_of(map)) {
        return;
    }
    std::string rows;
    for (int y = 0; y < letters.height(); ++y) {
        rows += std::string(newline) + row_of(letters, y);
    }
    // A mod may use quotes and backslashes as letters.
    const bool awkward = std::ranges::any_of(std::string_view("\\\"'"),
                                             [&](char sign) { return rows.find(sign) != std::string::npos; });
    if (is_drawn(map.spelling) && !awkward) {
        map.spelling = redrawn(map.spelling, letters, newline);
    } else if (rows.find(plain_fence) == std::string::npos) {
        map.spelling = "'''" + rows + std::string(newline) + "'''";
    } else {
        map.spelling = string_literal(rows);
    }
}

} // namespace ib::editor
