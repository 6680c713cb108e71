#pragma once

#include "content/library/library.hpp"

// For a path that the user has named, wherever it lies.

namespace ib {

/// As `Library::list`. A folder outside the user's becomes the library's `mod_elsewhere`, if it has a
/// `data/`, a `levels/` or a campaign.
std::vector<CustomEntry> list_named(Library& library, const std::filesystem::path& path);

/// Copies all that is in a zip to a new folder in the user's `mods/`, and gives that. Nothing, with an error
/// and no folder left behind, if it could not.
std::optional<std::filesystem::path> unpack_as_mod(const Library& library, const std::filesystem::path& zip,
                                                   Diagnostics& diagnostics);

} // namespace ib
