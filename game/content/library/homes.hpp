#pragma once

#include "content/library/library.hpp"

// A file's home is the mod, the zip or the user's `levels/` that holds it, and that it may not lead out of.

namespace ib {

/// The user's "levels" or "mods", and then any other that has that name with capitals.
std::vector<std::filesystem::path> users_folders(const Library& library, std::string_view name);

/// Whether the `data/` in this folder is a game's: this one's, or another checkout's or installation's.
bool is_a_game(const Library& library, const std::filesystem::path& folder);

/// Whether this folder has a mod's `data/`, though it lies outside the user's `levels/` and `mods/`.
bool is_unpacked_mod(const Library& library, const std::filesystem::path& folder);

/// The mod or the zip that `path` names or lies in. Empty if there is none.
std::filesystem::path mod_at(const Library& library, const std::filesystem::path& path);

/// Empty if it has none.
std::filesystem::path home_of(const Library& library, const std::filesystem::path& file);

/// Null, with an error, for a mod that cannot be opened. With no `home`, it gives any file anywhere.
std::shared_ptr<const Folder> open_home(const Library& library, const std::filesystem::path& home,
                                        Diagnostics& diagnostics);

} // namespace ib
