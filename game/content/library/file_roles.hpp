#pragma once

#include "content/library/folder.hpp"

// Tells what each file among a user's levels and mods is for.

namespace ib {

/// A list of levels, by what it holds or by its name.
bool is_campaign(const std::filesystem::path& file, const Folder& folder);

/// A tileset or a template in JSON, whose name may end as a map's does.
bool is_json_map_part(const std::filesystem::path& file, const Folder& folder);

bool is_archive(const std::filesystem::path& file);

/// Where a file was found.
struct Whereabouts {
    std::filesystem::path home; ///< a mod, or the user's `levels/` or `mods/`
    std::filesystem::path data; ///< where that mod's data is or would be; empty outside mods

    bool is_data(const std::filesystem::path& file) const;
};

/// Why the game cannot use the file, and where it belongs. Empty if the game reads it, or if it is there for
/// people or for Tiled, as a README or a tileset's picture is.
std::string why_unused(const std::filesystem::path& file, const Whereabouts& where, const Folder& folder);

} // namespace ib
