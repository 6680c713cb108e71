#include "content/kinds/mod.hpp"

#include "base/core/files.hpp"
#include "base/core/folders.hpp"
#include "base/core/hasher.hpp"
#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib {
namespace {

// Every replay of the mod carries its rules and sprites.
constexpr std::size_t most_mod_files = 500;
constexpr std::size_t most_mod_bytes = 4 * megabyte;

constexpr auto moddable_files = name_list("battle.toml", "bosses.toml", "difficulties.toml", "enemies.toml",
                                          "enemy_weapons.toml", "looks.toml", "minds.toml", "pickups.toml",
                                          "player.toml", "props.toml", "terrain.toml", "weapons.toml");

/// Empty if the game reads a file of that name.
std::string why_unread(const std::string& name, std::string_view ending) {
    const std::string_view folder = split(name, '/').front();
    const auto depth = std::ranges::count(name, '/');
    const bool is_sound = depth == 1 && (folder == "sounds" || folder == "music");
    if (ending == ".svg") {
        return folder == "sprites" && name.ends_with(ending) ? "" : "a sprite is an '.svg' in data/sprites";
    }
    if (ending != ".toml") {
        return is_sound ? "" : "a recording belongs in data/sounds or data/music";
    }
    if (is_sound || (depth == 1 && folder == "text") || std::ranges::count(moddable_files, name) > 0) {
        return "";
    }
    return "a mod has no file " + in_quotes(name) + suggestion(name, moddable_files);
}

} // namespace

std::filesystem::path mod_holding(const std::filesystem::path& file,
                                  const std::filesystem::path& user_folder) {
    const std::filesystem::path name = branch_of(file.parent_path() / ".", user_folder / "mods");
    return name.empty() ? name : user_folder / "mods" / name;
}

std::optional<Mod> read_mod(const std::filesystem::path& folder, Diagnostics& diagnostics) {
    Mod mod{.folder = folder};
    std::error_code ignored;
    if (folder.empty()) {
        return mod;
    }
    const std::filesystem::path data = folder / "data";
    for (const std::filesystem::path& link : {folder, data}) {
        if (std::filesystem::is_symlink(link, ignored)) {
            diagnostics.error(link.string(), "a mod's folder cannot be a link; put a copy in its place");
            return std::nullopt;
        }
    }
    const int errors_before = diagnostics.error_count();
    std::size_t bytes_left = most_mod_bytes;
    for (const std::filesystem::path& file : files_under(data)) {
        const std::string name = file.lexically_relative(data).generic_string();
        const std::string ending = lower_case(file.extension().string());
        const bool is_recording = ending == ".wav" || ending == ".ogg";
        if (!is_confined(file, folder, diagnostics) ||
            (!is_recording && ending != ".toml" && ending != ".svg")) {
            continue;
        }
        if (const std::string why = why_unread(name, ending); !why.empty()) {
            diagnostics.error(file.string(), why);
        } else if (is_recording) {
            mod.recordings.push_back(name);
        } else if (std::optional<std::string> bytes = read_file(file, diagnostics)) {
            if (bytes->size() > bytes_left || mod.files.size() == most_mod_files) {
                diagnostics.error(
                    file.string(),
                    fmt::format("the mod is too large: the limit is {} TOML and SVG files, of {} "
                                "MB together",
                                most_mod_files, most_mod_bytes / megabyte));
                break;
            }
            bytes_left -= bytes->size();
            mod.files.push_back({name, std::move(*bytes)});
        }
    }
    return diagnostics.error_count() == errors_before ? std::optional(std::move(mod)) : std::nullopt;
}

std::vector<SourceFile> sources_under(std::span<const SourceFile> sources, std::string_view folder) {
    std::vector<SourceFile> found;
    for (const SourceFile& source : sources) {
        if (source.name.starts_with(folder)) {
            found.push_back({source.name.substr(folder.size()), source.bytes});
        }
    }
    return found;
}

bool has_mod(std::span<const SourceFile> sources) {
    return std::ranges::any_of(sources,
                               [](const SourceFile& file) { return file.name.starts_with(mod_prefix); });
}

std::uint64_t version_of(std::string_view level_bytes, std::span<const SourceFile> sources) {
    Hasher hasher;
    const auto add = [&](std::string_view text) {
        for (const char byte : text) {
            if (byte != '\r') {
                hasher.add(static_cast<unsigned char>(byte));
            }
        }
    };
    add(level_bytes);
    for (const SourceFile& file : sources) {
        if (file.name.starts_with(mod_prefix) && !file.name.ends_with(".svg")) {
            add(file.name);
            add(file.bytes);
        }
    }
    return hasher.value();
}

} // namespace ib
