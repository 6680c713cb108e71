#pragma once

#include "tools/editor/toml/node.hpp"

// A level's `map`, between its letters and its spelling.

namespace ib::editor {

TileMap<char> letters_of(const Node& map);

/// Keeps the quotes, and the blanks round each row.
void set_letters(Node& map, const TileMap<char>& letters, std::string_view newline);

} // namespace ib::editor
