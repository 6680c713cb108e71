#pragma once

#include <filesystem>
#include <string_view>

namespace ib::test {

/// The checkout: `data/`, `levels/` and `docs/` are under it.
std::filesystem::path source_folder();

/// An empty folder that is removed, with all that it holds, when this goes out of scope.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file, and any folders above it. Returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

} // namespace ib::test
