#pragma once

#include "base/core/diagnostics.hpp"

#include <filesystem>
#include <optional>
#include <utility>

// Where a level or a campaign being edited lives on disk, and the copy that outlasts a crash.

namespace ib::editor {

/// As near to `name` as a file or a folder can be called on every system. Never empty, and never a path.
std::string portable_name(std::string_view name);

/// A file in the user's `levels/`, named as nearly as a file can be. No `name` leads out of that folder.
std::filesystem::path level_path_for(const std::filesystem::path& user_folder, std::string_view name);

/// Each editor is offered only its own unsaved work.
enum class Work : std::uint8_t { level, campaign };

/// Work that was never saved.
struct UnsavedCopy {
    std::filesystem::path copy;
    std::filesystem::path file; ///< empty for a level that had none yet
    std::string basis;          ///< a digest of that file as the work began
    std::string bytes;
};

/// Newest first.
std::vector<UnsavedCopy> unsaved_copies(const std::filesystem::path& user_folder, Work work);

/// The newest for that file, or for any if `file` is empty.
std::optional<UnsavedCopy> find_unsaved_copy(const std::filesystem::path& user_folder,
                                             const std::filesystem::path& file, Work work = Work::level);

class LevelFile {
public:
    /// `bytes` are what the level starts as. `path` may be empty, or name a file that does not exist yet.
    LevelFile(std::filesystem::path user_folder, const std::filesystem::path& path, std::string bytes,
              Work work = Work::level);

    const std::filesystem::path& path() const { return path_; }
    /// Whether closing would lose anything.
    bool differs_from(std::string_view bytes) const { return bytes != saved_; }
    /// Whether saving would overwrite something that this has never read.
    bool changed_on_disk() const;
    /// Cheap enough for every frame. True once for each time that the file is written by anyone.
    bool touched();

    bool save(const std::filesystem::path& path, std::string_view bytes, Diagnostics& diagnostics);
    /// The level has been read from its file again.
    void reloaded(std::string bytes);

    /// Keeps a copy of any unsaved work in the user's folder, and removes it when there is none.
    void safeguard(std::string_view bytes, Diagnostics& diagnostics);
    /// Carries on from rescued work, whose copy becomes this one's.
    void adopt(const UnsavedCopy& rescue);
    void discard_copy();

private:
    std::filesystem::path user_folder_;
    std::filesystem::path path_;
    Work work_;
    std::string saved_;
    std::string basis_;
    std::filesystem::file_time_type written_;
    std::filesystem::path copy_;
    std::string copied_;
};

} // namespace ib::editor
