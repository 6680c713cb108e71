#pragma once

#include <filesystem>
#include <system_error>

namespace ib {

/// A new folder among the system's temporary files, which only this user can enter. It is removed at the end,
/// with all that is in it.
class TemporaryFolder {
public:
    /// Throws a `std::system_error`, whose words are fit to show, if it cannot be made.
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace ib
