#pragma once

#include "content/library/library.hpp"
#include "content/library/pack_label.hpp"

// A pack's `source` is a mod's or a campaign's folder; or one level or list, with the files that it needs.

namespace ib {

/// The name of a pack whose label gives none: that of its one campaign, or else the source's.
std::string usual_pack_name(const std::filesystem::path& source);

/// The bytes of a zip of it under that label, the same for the same files. It leaves out hidden files,
/// backups and other archives. Nothing, and an error, if a file cannot go in. No level is checked.
std::optional<std::string> zip_as_pack(const Library& library, const std::filesystem::path& source,
                                       PackLabel label, Diagnostics& diagnostics);

/// The folder that its files are named from.
std::filesystem::path top_of_pack(const std::filesystem::path& source);

} // namespace ib
