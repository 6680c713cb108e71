#pragma once

#include "content/library/file_roles.hpp"
#include "content/library/library.hpp"

namespace ib {

/// An unused entry for each sprite among a mod's `files` that replaces none of the game's, and that no kind,
/// look or level names.
std::vector<CustomEntry> idle_sprites(const Library& library, const std::vector<std::filesystem::path>& files,
                                      const Whereabouts& where, const Folder& folder);

} // namespace ib
