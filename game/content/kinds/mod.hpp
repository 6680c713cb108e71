#pragma once

#include "base/core/diagnostics.hpp"
#include "content/formats/source_file.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string_view>

namespace ib {

/// Begins the name that records and replays give to any level but those of the game's own campaigns.
inline constexpr std::string_view custom_prefix = "custom/";
/// Begins the names of a mod's files among `Rules::sources`.
inline constexpr std::string_view mod_prefix = "mod/";
/// It travels among them so that a replay can show the mod's worlds, but it changes no battle.
inline constexpr std::string_view mod_looks = "mod/looks.toml";

/// What `mods/NAME/data` in the user's folder lays over the game's `data/`. An empty one is no mod.
struct Mod {
    std::filesystem::path folder; ///< `mods/NAME`, or a zip
    std::filesystem::path data;   ///< its `data/`, as it is spelt and wherever it lies
    /// Its TOML and SVG files, named from its `data/`, such as "sounds/wasp.toml".
    std::vector<SourceFile> files;
    /// Its WAV and Ogg files, named likewise.
    std::vector<std::string> recordings;
    /// Where each of those lies, since its name need not be spelt as its file's is.
    std::map<std::string, std::filesystem::path, std::less<>> paths;
    /// The bytes of one of the recordings, which are too large to keep at hand. Any thread may call it.
    std::function<std::optional<std::string>(std::string_view name, Diagnostics&)> read_recording;

    /// For messages.
    std::string path_of(std::string_view name) const {
        const auto known = paths.find(name);
        return (known != paths.end() ? known->second : data / name).string();
    }
};

/// Those under `folder`, which ends in a slash, named from it.
std::vector<SourceFile> sources_under(std::span<const SourceFile> sources, std::string_view folder);

/// Whether these `Rules::sources` hold any of a mod's.
bool has_mod(std::span<const SourceFile> sources);

/// A level's file without what cannot change a battle: carriage returns, and each `[[challenge]]` table.
std::string battle_text(std::string_view level_bytes);

/// Tells one version of a custom level from another: it changes with the level, and with its mod's rules.
std::uint64_t version_of(std::string_view level_bytes, std::span<const SourceFile> sources);

} // namespace ib
