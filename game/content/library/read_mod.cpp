#include "content/library/read_mod.hpp"

#include "base/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ib {
namespace {

// Every replay of the mod carries its rules and sprites.
constexpr std::size_t most_mod_files = 500;
constexpr std::size_t most_mod_bytes = 4 * megabyte;
constexpr std::size_t largest_recording = 512 * megabyte;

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

std::optional<Mod> read_mod(const std::filesystem::path& root, const std::shared_ptr<const Folder>& folder,
                            Diagnostics& diagnostics) {
    const std::filesystem::path data = root / "data";
    Mod mod{.folder = root};
    mod.read_recording = [folder, data](std::string_view name, Diagnostics& problems) {
        return folder->read(data / name, problems, largest_recording);
    };
    const int errors_before = diagnostics.error_count();
    std::size_t bytes_left = most_mod_bytes;
    for (const std::filesystem::path& file : folder->list(data)) {
        const std::string name = file.lexically_relative(data).generic_string();
        const std::string ending = lower_case(file.extension().string());
        const bool is_recording = ending == ".wav" || ending == ".ogg";
        if (!folder->admits(file, diagnostics) || (!is_recording && ending != ".toml" && ending != ".svg")) {
            continue;
        }
        if (const std::string why = why_unread(name, ending); !why.empty()) {
            diagnostics.error(file.string(), why);
        } else if (is_recording) {
            mod.recordings.push_back(name);
        } else if (std::optional<std::string> bytes = folder->read_text(file, diagnostics)) {
            if (bytes->size() > bytes_left || mod.files.size() == most_mod_files) {
                diagnostics.error(
                    file.string(),
                    fmt::format("the mod is too large: the limit is {} TOML and SVG files, of {} MB together",
                                most_mod_files, most_mod_bytes / megabyte));
                break;
            }
            bytes_left -= bytes->size();
            mod.files.push_back({name, std::move(*bytes)});
        }
    }
    return diagnostics.error_count() == errors_before ? std::optional(std::move(mod)) : std::nullopt;
}

} // namespace ib
