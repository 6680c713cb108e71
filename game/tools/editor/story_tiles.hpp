#pragma once

#include "tools/editor/toml/node.hpp"

#include <functional>

namespace ib::editor {

/// Replaces each tile that a level's triggers, lone switches and objective marker name with `moved(tile)`.
void move_story_tiles(Node& file, const std::function<Tile(Tile)>& moved);

} // namespace ib::editor
