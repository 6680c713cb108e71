#pragma once

#include "base/core/diagnostics.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

// Looking into folders that people edit, and that strangers may have filled.

namespace ib {

/// Of the files and folders under one folder.
inline constexpr std::size_t most_entries_listed = 20'000;

/// Hidden, or left by an editor or by a Mac's archiver.
bool is_litter(std::string_view name);

/// All but the folders and litter, at any depth, in order of name. Links are listed and not followed.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);
/// The same, with a warning if there are too many to list.
std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder, Diagnostics& diagnostics);

/// The files and folders that are directly in it, in order of name, without the hidden ones or a Mac's.
std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder);

/// The name of the entry in `folder` that `file` is, or lies under. Empty if there is none. A link in
/// `folder` is still that folder's, wherever it leads.
std::filesystem::path branch_of(const std::filesystem::path& file, const std::filesystem::path& folder);

/// Changes whenever one of these files, or any under one of these folders, is saved, added or removed.
using Stamp = std::uint64_t;
Stamp stamp_of(std::span<const std::filesystem::path> paths);

/// Notices saved files, by being asked to look now and then.
class Watch {
public:
    Watch() = default;
    /// Make it before reading the files, so that no save can fall between the two.
    explicit Watch(std::vector<std::filesystem::path> paths);

    /// True once for each change, at the second look that finds it: by then an editor has finished saving.
    bool changed();

private:
    void survey();

    std::vector<std::filesystem::path> paths_;
    /// Every file and folder, as of the last survey. While none of them changes there is no need for another.
    std::vector<std::filesystem::path> known_;
    Stamp known_state_ = 0;
    Stamp reported_ = 0;
    Stamp last_seen_ = 0;
};

} // namespace ib
