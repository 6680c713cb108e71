#include "content/library/homes.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/zip_folder.hpp"

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

/// The entry of the user's `levels/` or `mods/` that `file` is, or lies under. Empty if there is none.
fs::path entry_holding(const Library& library, const fs::path& file, std::string_view part) {
    for (const fs::path& folder : users_folders(library, part)) {
        if (const fs::path name = branch_of(file, folder); !name.empty()) {
            return folder / name;
        }
    }
    return {};
}

} // namespace

std::vector<fs::path> users_folders(const Library& library, std::string_view name) {
    if (library.user_folder.empty()) {
        return {};
    }
    std::vector folders{library.user_folder / name};
    for (const char* spelling : {"Levels", "LEVELS", "Mods", "MODS"}) {
        const fs::path other = library.user_folder / spelling;
        if (std::error_code ignored; lower_case(spelling) == name && fs::is_directory(other, ignored) &&
                                     !fs::equivalent(other, folders[0], ignored)) {
            folders.push_back(other);
        }
    }
    return folders;
}

fs::path Library::mod_holding(const fs::path& file) const {
    if (fs::path zip = zip_holding(file.parent_path()); !zip.empty()) {
        return zip;
    }
    if (!mod_elsewhere.empty() && !branch_of(file, mod_elsewhere).empty()) {
        return mod_elsewhere;
    }
    return entry_holding(*this, file.parent_path() / ".", "mods");
}

fs::path mod_at(const Library& library, const fs::path& path) {
    return path.empty() ? path : library.mod_holding(path / "data");
}

fs::path home_of(const Library& library, const fs::path& file) {
    const fs::path mod = library.mod_holding(file);
    return mod.empty() ? entry_holding(library, file, "levels").parent_path() : mod;
}

std::shared_ptr<const Folder> open_home(const Library& library, const fs::path& home,
                                        Diagnostics& diagnostics) {
    if (home.empty()) {
        return std::make_shared<const DiskFolder>();
    }
    // A Tiled map may use the game's tileset, or one that several of the user's share.
    std::vector shared{library.user_folder, game_folder()};
    if (home == library.mod_elsewhere || std::ranges::count(users_folders(library, "levels"), home) > 0) {
        return std::make_shared<const DiskFolder>(home, std::move(shared));
    }
    // A zip is itself a file, which must not lead out of the folder that it was found in.
    for (const std::string_view part : {"levels", "mods"}) {
        const fs::path entry = zip_holding(home).empty() ? "" : entry_holding(library, home, part);
        if (!entry.empty() && !DiskFolder(entry.parent_path(), {}).admits(home, diagnostics)) {
            return nullptr;
        }
    }
    return library.open_mod(home, std::move(shared), diagnostics);
}

} // namespace ib
