#pragma once

#include "base/core/temporary_folder.hpp"

#include <filesystem>
#include <string_view>

namespace ib::test {

/// The checkout: `data/`, `levels/` and `docs/` are under it.
std::filesystem::path source_folder();

struct ScratchFolder : TemporaryFolder {
    /// Writes a file, and any folders above it. Returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
};

} // namespace ib::test
