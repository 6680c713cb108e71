#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>

// What each operating system does in its own way. Only the files in core/posix know of POSIX.

namespace ib {

/// Empty if the system will not say.
std::filesystem::path executable_path();

/// Where this user's programs keep what they save.
std::filesystem::path user_data_home();

/// The memory that this process now holds. 0 if the system will not say.
std::size_t resident_bytes();

/// Differs after any write to the file, or any renaming onto it. 0 if there is no such file.
std::uint64_t file_state(const std::filesystem::path& path);

/// Writes beside `path`, waits for the disk, then renames. A device or a pipe is simply written to.
std::error_code replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Waits until no other process holds a lock on the file, which it makes if need be.
/// Where there can be no lock, as in a read-only folder, it does nothing.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

private:
    int descriptor_;
};

} // namespace ib
