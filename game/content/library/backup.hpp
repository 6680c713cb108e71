#pragma once

#include "base/core/diagnostics.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

// The user's whole folder as one zip, to keep safe or to take to another machine.

namespace ib {

/// Where in the user's folder backups, clips and a browser's board are put. They are all that a backup leaves
/// out.
inline constexpr std::string_view backups_folder = "backups";
inline constexpr std::string_view clips_folder = "clips";
inline constexpr std::string_view kept_board_folder = "board-replays";

/// The zip's bytes. Nothing, with an error, if a file cannot be read or the zip could not be loaded again.
std::optional<std::string> backup_of(const std::filesystem::path& user_folder, Diagnostics& diagnostics);

/// Whether it is a zip that `backup_of` made, or that somebody made of a user's folder.
bool is_backup(const std::filesystem::path& zip);

/// Its files take the place of those with their names, and the rest stay. A damaged zip changes nothing.
bool load_backup(const std::filesystem::path& zip, const std::filesystem::path& user_folder,
                 Diagnostics& diagnostics);

} // namespace ib
