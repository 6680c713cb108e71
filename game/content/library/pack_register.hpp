#pragma once

#include "content/library/library.hpp"

// The user's `packs.toml` remembers each pack that the game has installed or removed, so that its records are
// found again whatever its next file is called, and however that was zipped.

namespace ib {

struct RegisteredPack {
    std::string name;
    std::string author;
    std::string file; ///< from the user's folder: "mods/wasps.zip"
    std::string top;  ///< as in `Pack`
    /// What stands for that top in its levels' ids. It is settled once, and kept for ever.
    std::string records;
    std::string came_from; ///< the folder that it was last dropped from
};

using PackRegister = std::vector<RegisteredPack>;

/// An empty one if there is no such file. Nothing if it has a mistake.
std::optional<PackRegister> read_pack_register(const Library& library, Diagnostics& diagnostics);
bool write_pack_register(const Library& library, PackRegister packs, Diagnostics& diagnostics);

/// Its path from the user's folder. A mod that lies elsewhere has only its name.
std::filesystem::path name_of_home(const Library& library, const std::filesystem::path& home);

/// The `LoadedLevel::id` of a level that is not the game's own.
std::string custom_id(const Library& library, const std::filesystem::path& file);

} // namespace ib
