#include "content/library/read_mod.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace ib {
namespace {

namespace fs = std::filesystem;

// Every replay of the mod carries its rules and sprites.
constexpr std::size_t most_mod_files = 500;
constexpr std::size_t most_mod_bytes = 4 * megabyte;

constexpr auto moddable_files =
    name_list("battle.toml", "bosses.toml", "difficulties.toml", "enemies.toml", "enemy_weapons.toml",
              "hulls.toml", "looks.toml", "minds.toml", "modifiers.toml", "pickups.toml", "player.toml",
              "props.toml", "survival.toml", "terrain.toml", "weapons.toml");
constexpr auto moddable_folders = name_list("music", "sounds", "sprites", "text");

/// The name that the game would ask for it by, given its path from `data/`.
std::string name_as_asked(const fs::path& written) {
    std::string name = lower_case(written.generic_string());
    const auto has_begun = [&](std::string_view start) { return name.starts_with(start); };
    if (name == "text/zh-hans.toml") {
        return "text/zh-Hans.toml";
    }
    // A kind's name, and so its sprite's, may have capitals. So may the code of a new language.
    if (name != "text/en.toml" && (has_begun("sprites/") || has_begun("text/"))) {
        const std::size_t from = name.find('/');
        const std::size_t length = name.rfind('.') - from;
        name.replace(from, length, written.generic_string(), from, length);
    }
    return name;
}

/// Empty if the game reads a file of that name.
std::string why_unread(const std::string& name, std::string_view ending) {
    const std::string_view folder = split(name, '/').front();
    const auto depth = std::ranges::count(name, '/');
    const bool is_sound = depth == 1 && (folder == "sounds" || folder == "music");
    if (ending == ".svg") {
        return folder == "sprites" ? "" : "a sprite is an '.svg' in data/sprites";
    }
    if (ending != ".toml") {
        return is_sound ? "" : "a recording belongs in data/sounds or data/music";
    }
    if (is_sound || (depth == 1 && folder == "text") || is_among(name, moddable_files)) {
        return "";
    }
    return "a mod has no file " + in_quotes(name) + suggestion(name, moddable_files);
}

/// False if the mod has no room for it.
bool add_to_mod(Mod& mod, SourceFile file) {
    std::size_t bytes = file.bytes.size();
    for (const SourceFile& other : mod.files) {
        bytes += other.bytes.size();
    }
    if (bytes > most_mod_bytes || mod.files.size() == most_mod_files) {
        return false;
    }
    mod.files.push_back(std::move(file));
    return true;
}

/// So that `Tanks/Wasp_Hull.svg` also serves the kind `wasp`.
void add_sprites_in_small_letters(Mod& mod) {
    for (SourceFile& sprite : sources_under(mod.files, "sprites/")) {
        std::string name = "sprites/" + lower_case(sprite.name);
        if (std::ranges::count(mod.files, name, &SourceFile::name) == 0) {
            mod.paths[name] = mod.path_of("sprites/" + sprite.name);
            add_to_mod(mod, {std::move(name), std::move(sprite.bytes)});
        }
    }
}

} // namespace

bool is_data_entry(std::string_view name) {
    return is_among(lower_case(name), moddable_files) || is_among(lower_case(name), moddable_folders);
}

bool is_data_ending(std::string_view ending) {
    return is_among(ending, name_list(".toml", ".svg", ".wav", ".ogg"));
}

bool holds_mod_data(const fs::path& data) {
    const auto is_read = [&](const fs::path& file) {
        const std::string ending = file_ending(file);
        return is_data_ending(ending) &&
               why_unread(name_as_asked(file.lexically_relative(data)), ending).empty();
    };
    return std::ranges::any_of(entries_in(data), [&](const fs::path& entry) {
        return is_data_entry(entry.filename().string()) &&
               (is_read(entry) || std::ranges::any_of(files_under(entry), is_read));
    });
}

std::optional<fs::path> find_mod_data(const fs::path& root, const Folder& folder, Diagnostics& diagnostics) {
    Diagnostics ignored;
    if (!folder.list(root / "data", ignored).empty()) {
        return root / "data";
    }
    // The mod begins at the least depth that has a `data/` or a `levels/`.
    std::map<std::size_t, std::set<fs::path>> data_by_depth;
    for (const fs::path& file : folder.list(root, ignored)) {
        const fs::path name = file.lexically_relative(root);
        const std::vector<fs::path> parts(name.begin(), name.end());
        fs::path start = root;
        for (std::size_t depth = 0; depth + 1 < parts.size(); ++depth) {
            start /= parts[depth];
            const std::string part = lower_case(parts[depth].string());
            if (part == "levels") {
                data_by_depth.try_emplace(depth);
            } else if (part == "data" && is_data_entry(parts[depth + 1].string())) {
                data_by_depth[depth].insert(start);
            }
        }
    }
    const std::set<fs::path>& found =
        data_by_depth.empty() ? data_by_depth[0] : data_by_depth.begin()->second;
    if (found.size() > 1) {
        diagnostics.error(
            root.string(),
            fmt::format("this holds both '{}' and '{}'; give each mod a place of its own in mods/",
                        found.begin()->lexically_relative(root).generic_string(),
                        found.rbegin()->lexically_relative(root).generic_string()));
        return std::nullopt;
    }
    return found.empty() ? root / "data" : *found.begin();
}

std::optional<Mod> read_mod(const fs::path& root, const std::shared_ptr<const Folder>& folder,
                            Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    const std::optional<fs::path> data = find_mod_data(root, *folder, diagnostics);
    if (!data) {
        return std::nullopt;
    }
    Mod mod{.folder = root, .data = *data};
    for (const fs::path& file : folder->list(*data, diagnostics)) {
        const std::string ending = file_ending(file);
        if (!folder->admits(file, diagnostics) || !is_data_ending(ending)) {
            continue;
        }
        const std::string name = name_as_asked(file.lexically_relative(*data));
        if (const std::string why = why_unread(name, ending); !why.empty()) {
            diagnostics.error(file.string(), why);
        } else if (!mod.paths.try_emplace(name, file).second) {
            diagnostics.error(file.string(), fmt::format("this and '{}' differ only in letter case; keep one",
                                                         mod.path_of(name)));
        } else if (ending == ".wav" || ending == ".ogg") {
            mod.recordings.push_back(name);
        } else if (auto bytes = folder->read_text(file, diagnostics);
                   bytes && !add_to_mod(mod, {name, std::move(*bytes)})) {
            diagnostics.error(
                file.string(),
                fmt::format("the mod is too large: the limit is {} TOML and SVG files, of {} MB together",
                            most_mod_files, most_mod_bytes / megabyte));
            break;
        }
    }
    add_sprites_in_small_letters(mod);
    // A zip is not held open, since Windows would then let nobody update or remove it.
    mod.read_recording = [held = names_a_zip(root) ? nullptr : folder, root,
                          paths = mod.paths](std::string_view name, Diagnostics& problems) {
        const std::shared_ptr<const Folder> home = held ? held : open_zip(root, problems);
        return home ? home->read(paths.at(std::string(name)), problems, largest_recording) : std::nullopt;
    };
    return diagnostics.error_count() == errors_before ? std::optional(std::move(mod)) : std::nullopt;
}

} // namespace ib
