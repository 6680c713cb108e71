#include "content/library/homes.hpp"

#include "base/core/folders.hpp"
#include "base/core/names.hpp"
#include "base/core/text.hpp"
#include "content/library/read_mod.hpp"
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

/// The nearest mod that has `file` in its `levels/`, or as its `data/`. Empty if there is none.
fs::path unpacked_mod_holding(const Library& library, const fs::path& file) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(file, ignored).lexically_normal();
    for (fs::path part = whole; part.has_relative_path(); part = part.parent_path()) {
        const std::string name = lower_case(part.filename().string());
        if (name != "levels" && (name != "data" || part != whole)) {
            continue;
        }
        const fs::path root = part.parent_path();
        if (is_a_game(library, root)) {
            break;
        }
        if (is_unpacked_mod(library, root)) {
            return file.is_absolute() ? root : root.lexically_relative(fs::current_path(ignored));
        }
    }
    return {};
}

} // namespace

bool is_a_game(const Library& library, const fs::path& folder) {
    // A mod may have the first, and none of the rest. One alone is a mod's mistake.
    constexpr auto marks =
        name_list("battle.toml", "bots.toml", "level.schema.json", "range.toml", "survival.toml");
    std::error_code ignored;
    const auto is_there = [&](std::string_view name) { return fs::exists(folder / "data" / name, ignored); };
    return fs::equivalent(folder / "data", library.data, ignored) ||
           std::ranges::count_if(marks, is_there) > 1;
}

bool is_unpacked_mod(const Library& library, const fs::path& folder) {
    const auto is_its_data = [](const fs::path& entry) {
        return lower_case(entry.filename().string()) == "data" && holds_mod_data(entry);
    };
    std::error_code ignored;
    return std::ranges::any_of(entries_in(folder), is_its_data) && !is_a_game(library, folder) &&
           !fs::equivalent(folder, library.user_folder, ignored) &&
           entry_holding(library, folder / "data", "levels").empty() &&
           entry_holding(library, folder / "data", "mods").empty();
}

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
    const fs::path mod = entry_holding(*this, file.parent_path() / ".", "mods");
    return mod.empty() ? unpacked_mod_holding(*this, file) : mod;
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
    if (home == library.mod_elsewhere || is_unpacked_mod(library, home) ||
        std::ranges::count(users_folders(library, "levels"), home) > 0) {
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
