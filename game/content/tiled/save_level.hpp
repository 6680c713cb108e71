#pragma once

#include "content/tiled/load_level.hpp"

namespace ib::tiled {

/// Writes the level in the format that the ending of `path` names, and as TOML if it names none.
/// A map carries its own copy of the game's tileset, and looks in `data_folder` only for the pictures.
/// False, with nothing written, if it could not.
bool save_level(const Level& level, const Rules& rules, const std::filesystem::path& path,
                const std::filesystem::path& data_folder, Diagnostics& diagnostics);

} // namespace ib::tiled
