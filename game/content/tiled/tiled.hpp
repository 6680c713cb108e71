#pragma once

#include "content/levels/read_level.hpp"
#include "content/tiled/classes.hpp"
#include "content/tiled/format/map_files.hpp"

namespace ib::tiled {

enum class LevelFormat : std::uint8_t { toml, tmx, tmj };

/// By the ending of its name, in any letter case: .toml, .tmx, and .tmj or .json.
std::optional<LevelFormat> format_of(const std::filesystem::path& path);

inline bool is_tiled_map(const std::filesystem::path& path) {
    return format_of(path).value_or(LevelFormat::toml) != LevelFormat::toml;
}

/// Reads the bytes of a Tiled map, XML or JSON, whose tilesets and templates are sought from `path`. Nothing
/// if there was any error. The level's source has the map's name, and the bytes of the equivalent TOML, so a
/// replay of it needs no other file.
std::optional<Level> parse_tiled_level(std::string_view bytes, const std::filesystem::path& path,
                                       const Rules& rules, Diagnostics& diagnostics, LevelCheck check,
                                       const FileReader& read);

/// Writes the level in the format that the ending of `path` names, and as TOML if it names none.
/// A map carries its own copy of the tileset in `data_folder`, with what `portray` adds to it. XML holds
/// the pictures too, and JSON has them beside it in the folder NAME-tiles. False, with no map written, if it
/// could not.
bool save_level(const Level& level, const Rules& rules, const std::filesystem::path& path,
                const std::filesystem::path& data_folder, Diagnostics& diagnostics,
                const Portraitist& portray = {});

} // namespace ib::tiled
