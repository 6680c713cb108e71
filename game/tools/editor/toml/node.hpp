#pragma once

#include "base/core/tile.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ib::editor {

/// Where a value stands in the text that it was scanned from, in bytes.
struct Origin {
    std::size_t start = 0; ///< of its key or heading, if it has one
    std::size_t begin = 0; ///< of the value; under a heading, of its first line
    std::size_t end = 0;   ///< of the value; under a heading, of its last line
};

/// The comments of an item that is on its way from one list to another.
struct Comments {
    std::vector<std::string> above;
    std::string after; ///< on its line, with the blanks before it
};

/// A TOML value that remembers how it was typed, so that a changed copy can be written over the original.
struct Node {
    enum class Form : std::uint8_t { scalar, list, table };

    Form form = Form::table;
    std::string key;                               ///< in lower case; a dotted key stays one key
    std::string spelling;                          ///< of a scalar, quotes included
    std::variant<double, bool, std::string> value; ///< of a scalar, as it was scanned or made
    std::vector<Node> items;
    /// A table under a `[heading]`, or a list of such.
    bool headed = false;
    std::optional<Origin> origin;
    Comments comments;
};

Node number_node(double number);
Node text_node(std::string_view text);
Node flag_node(bool flag);
Node tile_node(Tile tile);

double number_of(const Node& node);
std::string text_of(const Node& node);
Tile tile_of(const Node& node);
/// None for null.
std::vector<Tile> tiles_of(const Node* list);

// A `path` is a key, or "table.key" however the file nests it.

const Node* find(const Node& table, std::string_view path);
/// As names are matched: trimmed, and in lower case. Empty if there is none.
std::string name_under(const Node& table, std::string_view path);
/// Whatever already has the right value keeps its spelling: `4.0` stays, and so do 'single quotes'.
void assign(Node& node, Node value);
void set(Node& table, std::string_view path, Node value);
/// A table that this leaves empty goes too.
void unset(Node& table, std::string_view path);
/// Leaves the key out if there are none.
void set_tiles(Node& table, std::string_view key, std::span<const Tile> tiles);

/// The tables listed under a key. A lone table stands for a list of one.
std::span<const Node> listed(const Node& table, std::string_view key);
std::span<Node> listed(Node& table, std::string_view key);
/// Copies of them.
std::vector<Node> tables_in(const Node& table, std::string_view key);
void set_tables(Node& table, std::string_view key, std::vector<Node> tables);

/// For a copy that is to stand beside its original, or in another text.
void forget_origin(Node& node);

} // namespace ib::editor
