#pragma once

#include "content/kinds/mod.hpp"
#include "content/library/folder.hpp"

namespace ib {

/// The `data/` of the mod at `root`, which `folder` holds. Nothing, and errors, if it has a file that the
/// game would never read, or one that the folder will not give.
std::optional<Mod> read_mod(const std::filesystem::path& root, const std::shared_ptr<const Folder>& folder,
                            Diagnostics& diagnostics);

} // namespace ib
