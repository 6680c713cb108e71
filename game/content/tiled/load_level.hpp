#pragma once

#include "content/levels/read_level.hpp"

#include <span>

namespace ib::tiled {

enum class LevelFormat : std::uint8_t { toml, tmx, tmj };

/// By the ending of its name, in any letter case: .toml, .tmx, and .tmj or .json.
std::optional<LevelFormat> format_of(const std::filesystem::path& path);

inline bool is_tiled_map(const std::filesystem::path& path) {
    return format_of(path).value_or(LevelFormat::toml) != LevelFormat::toml;
}

/// Opens a level of any format; a file with an unknown ending is taken for TOML. Nothing if there
/// was any error. The source of a Tiled level has the map's name, and the bytes of the equivalent
/// TOML, so a replay of it needs no other file.
///
/// Unless `allowed_folders` is empty, the level and all that it refers to must lie in them, once
/// links are followed.
std::optional<Level> load_level(const std::filesystem::path& path, const Rules& rules,
                                Diagnostics& diagnostics, Scrutiny scrutiny = Scrutiny::runnable,
                                std::span<const std::filesystem::path> allowed_folders = {});

/// The same for the bytes of a Tiled map, XML or JSON, whose tilesets are sought from `path`.
std::optional<Level> parse_tiled_level(std::string_view bytes, const std::filesystem::path& path,
                                       const Rules& rules, Diagnostics& diagnostics,
                                       Scrutiny scrutiny = Scrutiny::runnable,
                                       std::span<const std::filesystem::path> allowed_folders = {});

} // namespace ib::tiled
