#pragma once

#include "content/kinds/mod.hpp"
#include "content/library/folder.hpp"

namespace ib {

/// Whether a mod's `data/` may hold a file or a folder of this name, in any letter case.
bool is_data_entry(std::string_view name);
/// Whether files with this `file_ending` are read there.
bool is_data_ending(std::string_view ending);

/// Whether this folder on disk holds any file that a mod's `data/` could.
bool holds_mod_data(const std::filesystem::path& data);

/// Where the mod at `root` has its `data/`: in any letter case, and within any folders that unpacking has put
/// round it. It is `root/data` if there is none. Nothing, and an error, if there are two.
std::optional<std::filesystem::path> find_mod_data(const std::filesystem::path& root, const Folder& folder,
                                                   Diagnostics& diagnostics);

/// The `data/` of the mod at `root`, which `folder` holds. Nothing, and errors, if it has a file that the
/// game would never read, or one that the folder will not give.
std::optional<Mod> read_mod(const std::filesystem::path& root, const std::shared_ptr<const Folder>& folder,
                            Diagnostics& diagnostics);

} // namespace ib
