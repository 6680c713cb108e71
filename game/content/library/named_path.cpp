#include "content/library/named_path.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/homes.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {

namespace fs = std::filesystem;

std::vector<CustomEntry> list_named(Library& library, const fs::path& path) {
    if (std::vector<CustomEntry> entries =
            is_unpacked_mod(library, path) ? std::vector<CustomEntry>() : library.list(path);
        !entries.empty() || is_a_game(library, path)) {
        return entries;
    }
    Library widened = library;
    widened.mod_elsewhere = path.has_filename() ? path : path.parent_path();
    std::vector<CustomEntry> entries = widened.list(widened.mod_elsewhere);
    const bool is_mod = std::ranges::any_of(entries, [](const CustomEntry& entry) {
        const std::string name = '/' + lower_case(entry.file.generic_string());
        return entry.kind == CustomEntry::Kind::campaign || entry.kind == CustomEntry::Kind::mod ||
               name.find("/levels/") != std::string::npos;
    });
    if (!is_mod) {
        return {};
    }
    library.mod_elsewhere = widened.mod_elsewhere;
    return entries;
}

std::optional<fs::path> unpack_as_mod(const Library& library, const fs::path& zip, Diagnostics& diagnostics) {
    const std::shared_ptr<const Folder> packed = open_home(library, zip, diagnostics);
    if (!packed) {
        return std::nullopt;
    }
    const std::string name = is_litter(zip.stem().string()) ? "mod" : zip.stem().string();
    std::error_code error;
    fs::path mod = library.user_folder / "mods" / name;
    for (int number = 2; fs::exists(fs::symlink_status(mod, error)); ++number) {
        mod.replace_filename(fmt::format("{} {}", name, number));
    }
    for (const fs::path& file : packed->list(zip, diagnostics)) {
        const std::optional<std::string> bytes = packed->read(file, diagnostics, largest_recording);
        if (!bytes || !write_file(mod / file.lexically_relative(zip), *bytes, diagnostics)) {
            fs::remove_all(mod, error);
            return std::nullopt;
        }
    }
    return mod;
}

} // namespace ib
