#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <vector>

// What each operating system does in its own way. The definitions are in game/system.

namespace ib {

/// Empty if the system will not say.
std::filesystem::path executable_path();

/// Where this user's programs keep what they save.
std::filesystem::path user_data_home();

/// Where fonts are installed, at any depth.
std::vector<std::filesystem::path> font_folders();

/// The memory that this process now holds. 0 if the system will not say.
std::size_t resident_bytes();

/// Whether no process has this number.
bool has_ended(int process);

/// Differs after any write to the file, or any renaming onto it. 0 if there is no such file.
std::uint64_t file_state(const std::filesystem::path& path);

/// A file on its way to replacing another in one step. It is written beside it, as NAME.PROCESS.tmp, and has
/// its permissions. Unless it is committed it leaves nothing behind. A device or a pipe is simply written to.
class DraftFile {
public:
    /// Clears away any drafts of the same file that were abandoned.
    explicit DraftFile(const std::filesystem::path& path);
    ~DraftFile();
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;

    void write(std::string_view bytes);
    /// Waits for the disk, then renames.
    void commit();
    /// The first. After it, nothing more is done.
    std::error_code problem() const { return problem_; }

private:
    std::filesystem::path target_;
    std::filesystem::path draft_; ///< empty if there is none to rename or remove
    int descriptor_ = -1;
    std::error_code problem_;
};

/// Removes from the folder the drafts that a killed process has left: those of the file `name`, or of any.
void clear_abandoned_drafts(const std::filesystem::path& folder, std::string_view name = {});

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
