#include "content/library/named_path.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/homes.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {

namespace fs = std::filesystem;

namespace {

/// The bytes of each file under `root`, by its name from there.
using Contents = std::map<fs::path, std::string>;

std::optional<Contents> contents_under(const fs::path& root, const Folder& folder, Diagnostics& diagnostics) {
    Contents contents;
    for (const fs::path& file : folder.list(root, diagnostics)) {
        std::optional<std::string> bytes = folder.read(file, diagnostics, largest_recording);
        if (!bytes) {
            return std::nullopt;
        }
        contents.emplace(file.lexically_relative(root), std::move(*bytes));
    }
    return contents;
}

/// All or nothing.
std::optional<fs::path> write_new_folder(const fs::path& folder, const Contents& contents,
                                         Diagnostics& diagnostics) {
    for (const auto& [name, bytes] : contents) {
        if (std::error_code ignored; !write_file(folder / name, bytes, diagnostics)) {
            fs::remove_all(folder, ignored);
            return std::nullopt;
        }
    }
    return folder;
}

bool holds_just(const fs::path& folder, const Contents& contents) {
    Diagnostics harmless;
    return contents_under(folder, DiskFolder(), harmless) == contents;
}

/// At `wanted` or a free name like it, unless one of those holds the same already.
std::optional<fs::path> keep_folder(const fs::path& wanted, const Contents& contents,
                                    Diagnostics& diagnostics) {
    const fs::path copy =
        free_name(wanted, [&](const fs::path& taken) { return holds_just(taken, contents); });
    std::error_code ignored;
    return fs::exists(copy, ignored) ? copy : write_new_folder(copy, contents, diagnostics);
}

std::optional<Contents> contents_of_zip(const Library& library, const fs::path& zip,
                                        Diagnostics& diagnostics) {
    const std::shared_ptr<const Folder> packed = open_home(library, zip, diagnostics);
    return packed ? contents_under(zip, *packed, diagnostics) : std::nullopt;
}

fs::path place_to_unpack(const Library& library, const fs::path& zip) {
    return library.user_folder / "mods" / (is_litter(zip.stem().string()) ? "mod" : zip.stem().string());
}

} // namespace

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
    const std::optional<Contents> contents = contents_of_zip(library, zip, diagnostics);
    return contents ? keep_folder(place_to_unpack(library, zip), *contents, diagnostics) : std::nullopt;
}

std::optional<fs::path> out_of_its_zip(const Library& library, const fs::path& file,
                                       Diagnostics& diagnostics) {
    const fs::path zip = zip_holding(file);
    if (zip.empty()) {
        return file;
    }
    const std::optional<fs::path> mod = unpack_as_mod(library, zip, diagnostics);
    return mod ? std::optional(*mod / file.lexically_relative(zip)) : std::nullopt;
}

fs::path in_changed_copy(const Library& library, const fs::path& file) {
    const fs::path zip = zip_holding(file);
    Diagnostics harmless;
    const std::optional<Contents> contents =
        zip.empty() ? std::nullopt : contents_of_zip(library, zip, harmless);
    if (!contents) {
        return {};
    }
    fs::path last;
    // Every copy has a name that is passed on the way to a free one.
    free_name(place_to_unpack(library, zip), [&](const fs::path& copy) {
        if (const fs::path own = copy / file.lexically_relative(zip);
            DiskFolder().has(own) && !holds_just(copy, *contents)) {
            last = own;
        }
        return false;
    });
    return last;
}

fs::path free_name(const fs::path& wanted, const std::function<bool(const fs::path&)>& will_do) {
    std::error_code ignored;
    const fs::path ending = fs::is_directory(wanted, ignored) ? "" : wanted.extension();
    const fs::path stem = ending.empty() ? wanted.filename() : wanted.stem();
    fs::path name = wanted;
    for (int number = 2; fs::exists(fs::symlink_status(name, ignored)) && !(will_do && will_do(name));
         ++number) {
        name.replace_filename(fmt::format("{} {}{}", stem.string(), number, ending.string()));
    }
    return name;
}

std::optional<fs::path> keep_copy(const Library& library, const fs::path& path, Diagnostics& diagnostics) {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    const fs::path wanted = library.user_folder / (is_folder ? "mods" : "levels") / path.filename();
    if (!is_folder) {
        const std::optional<std::string> bytes = read_file(path, diagnostics, largest_recording);
        return bytes ? keep_as(wanted, *bytes, diagnostics) : std::nullopt;
    }
    const std::optional<Contents> contents = contents_under(path, DiskFolder(), diagnostics);
    return contents ? keep_folder(wanted, *contents, diagnostics) : std::nullopt;
}

std::optional<fs::path> keep_together(const Library& library, const Companions& companions,
                                      Diagnostics& diagnostics) {
    Contents contents;
    for (const fs::path& member : companions.members) {
        std::error_code ignored;
        for (const fs::path& file :
             fs::is_directory(member, ignored) ? files_under(member) : std::vector{member}) {
            std::optional<std::string> bytes = read_file(file, diagnostics, largest_recording);
            if (!bytes) {
                return std::nullopt;
            }
            contents[companions.within / file.lexically_relative(member.parent_path())] = std::move(*bytes);
        }
    }
    return keep_folder(library.user_folder / "mods" / companions.mod_name, contents, diagnostics);
}

std::optional<fs::path> keep_as(const fs::path& wanted, std::string_view bytes, Diagnostics& diagnostics) {
    const fs::path file = free_name(wanted, [&](const fs::path& taken) {
        Diagnostics harmless;
        return DiskFolder().has(taken) && read_file(taken, harmless, bytes.size()) == bytes;
    });
    return DiskFolder().has(file) || write_file(file, bytes, diagnostics) ? std::optional(file)
                                                                          : std::nullopt;
}

} // namespace ib
