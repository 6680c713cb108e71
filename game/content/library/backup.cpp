#include "content/library/backup.hpp"

#include "base/core/folders.hpp"
#include "content/library/level_files.hpp"
#include "content/library/zip_folder.hpp"

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

/// So that a backup is known for one even if nothing has been won or chosen yet.
constexpr std::string_view backup_note_name = "about this backup.txt";
constexpr std::string_view backup_note =
    "These are the saves, replays, levels and mods of a player of Iron Bearing.\n"
    "To load them, drop the zip on the game.\n";

/// Where in the zip the user's folder is: at its top, or one folder down. Empty if it is in neither.
fs::path root_of_backup(const fs::path& zip, const Folder& folder) {
    Diagnostics ignored;
    const std::vector<fs::path> files = folder.list(zip, ignored);
    for (const int depth : {1, 2}) {
        for (const fs::path& file : files) {
            const fs::path name = file.lexically_relative(zip);
            // A level may have any name.
            if (std::distance(name.begin(), name.end()) == depth &&
                (is_saved_by_the_game(file) || file.filename() == backup_note_name) &&
                !looks_like_a_level(file, folder)) {
                return file.parent_path();
            }
        }
    }
    return {};
}

} // namespace

std::optional<std::string> backup_of(const fs::path& user_folder, Diagnostics& diagnostics) {
    std::vector<SourceFile> files{{std::string(backup_note_name), std::string(backup_note)}};
    for (const fs::path& file : files_under(user_folder, diagnostics)) {
        const fs::path name = file.lexically_relative(user_folder);
        if (std::error_code ignored;
            is_among(name.begin()->string(), name_list(backups_folder, clips_folder, kept_board_folder)) ||
            name.extension() == ".lock" || name == backup_note_name || !fs::is_regular_file(file, ignored)) {
            continue;
        }
        std::optional<std::string> bytes = read_file(file, diagnostics, largest_recording);
        if (!bytes) {
            return std::nullopt;
        }
        files.push_back({name.generic_string(), std::move(*bytes)});
    }
    return zip_of(files, user_folder.string(), diagnostics);
}

bool is_backup(const fs::path& zip) {
    Diagnostics told_when_opened;
    const auto folder = names_a_zip(zip) ? open_zip(zip, told_when_opened) : nullptr;
    return folder && !root_of_backup(zip, *folder).empty();
}

bool load_backup(const fs::path& zip, const fs::path& user_folder, Diagnostics& diagnostics) {
    const std::shared_ptr<const Folder> folder = open_zip(zip, diagnostics);
    if (!folder) {
        return false;
    }
    const fs::path root = root_of_backup(zip, *folder);
    std::vector<std::pair<fs::path, std::string>> files;
    for (const fs::path& file : folder->list(root, diagnostics)) {
        std::optional<std::string> bytes = folder->read(file, diagnostics, largest_recording);
        if (!bytes) {
            return false;
        }
        if (file.filename() != backup_note_name) {
            files.emplace_back(user_folder / file.lexically_relative(root), std::move(*bytes));
        }
    }
    return std::ranges::all_of(
        files, [&](const auto& file) { return write_file(file.first, file.second, diagnostics); });
}

} // namespace ib
