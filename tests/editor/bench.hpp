#pragma once

#include "support/scenario.hpp"
#include "tools/editor/level_editor.hpp"
#include "tools/editor/map_text.hpp"

#include <gtest/gtest.h>

namespace ib::editor {

inline std::shared_ptr<const Rules> the_rules() {
    static const auto rules = std::make_shared<const Rules>(test::shipped_rules());
    return rules;
}

/// A bad level throws.
inline Document opened(std::string_view bytes) {
    Diagnostics diagnostics;
    std::optional<Document> document = Document::open(bytes, "test.toml", the_rules(), diagnostics);
    if (!document) {
        throw std::runtime_error(diagnostics.text());
    }
    return std::move(*document);
}

inline Ink terrain(std::string kind) {
    return {Ink::Sort::terrain, std::move(kind)};
}

inline Ink enemy(std::string kind) {
    return {Ink::Sort::enemy, std::move(kind)};
}

/// A workbench on a map whose rows are parted by spaces.
struct Bench : LevelEditor {
    explicit Bench(std::string rows, std::string_view more = "")
        : LevelEditor(editor::opened("map = '''\n" + with_line_ends(std::move(rows)) + "\n'''\n" +
                                     std::string(more))) {}

    static std::string with_line_ends(std::string rows) {
        std::ranges::replace(rows, ' ', '\n');
        return rows;
    }

    void drag(Tile from, Tile to, bool other = false) {
        press(from, other);
        point(to);
        release();
    }
    void click(Tile tile, bool other = false) { drag(tile, tile, other); }

    std::string map() const {
        const TileMap<char> letters = letters_of(*find(document.draft().file, "map"));
        std::string rows;
        letters.for_each_tile([&](Tile tile) {
            rows += tile.x == 0 && tile.y > 0 ? " " : "";
            rows += letters[tile];
        });
        return rows;
    }
    std::string below_the_map() const { return document.bytes().substr(document.bytes().rfind("'''\n") + 4); }
    const Level& level() const { return *document.level(); }
};

} // namespace ib::editor
