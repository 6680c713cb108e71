#include "base/core/folders.hpp"

#include "base/core/hasher.hpp"
#include "base/core/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ib {
namespace {

enum class Entries : std::uint8_t { files, files_and_folders };

/// Visits all but litter, in no set order. False if it stopped at the limit.
template <class Visit>
bool walk(const std::filesystem::path& folder, Visit visit, Entries wanted = Entries::files) {
    using namespace std::filesystem;
    std::error_code problem;
    recursive_directory_iterator entry(folder, directory_options::skip_permission_denied, problem);
    for (std::size_t count = 0; entry != end(entry) && !problem && count < most_entries_listed; ++count) {
        if (is_litter(entry->path().filename().string())) {
            entry.disable_recursion_pending();
        } else if (std::error_code ignored; wanted == Entries::files_and_folders ||
                                            entry->is_symlink(ignored) || !entry->is_directory(ignored)) {
            visit(entry->path());
        }
        entry.increment(problem);
    }
    return entry == end(entry);
}

Stamp state_of(std::span<const std::filesystem::path> entries) {
    Hasher hasher;
    for (const std::filesystem::path& entry : entries) {
        hasher.add(file_state(entry));
    }
    return hasher.value();
}

} // namespace

bool is_litter(std::string_view name) {
    return name.starts_with('.') || (name.starts_with('#') && name.ends_with('#')) || name.ends_with('~') ||
           name == "__MACOSX";
}

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder) {
    Diagnostics ignored;
    return files_under(folder, ignored);
}

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               Diagnostics& diagnostics) {
    std::vector<std::filesystem::path> files;
    if (!walk(folder, [&](const std::filesystem::path& file) { files.push_back(file); })) {
        diagnostics.warning(
            folder.string(),
            fmt::format("not all that is here is listed: the limit is {} files and folders; move some away",
                        most_entries_listed));
    }
    std::ranges::sort(files);
    return files;
}

std::vector<std::filesystem::path> entries_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> entries;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (!entry.path().filename().string().starts_with('.') && entry.path().filename() != "__MACOSX") {
            entries.push_back(entry.path());
        }
    }
    std::ranges::sort(entries);
    return entries;
}

std::filesystem::path branch_of(const std::filesystem::path& file, const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const auto& spelling :
         {absolute(file, ignored).lexically_normal(), weakly_canonical(file, ignored)}) {
        for (auto branch = spelling; branch.has_relative_path(); branch = branch.parent_path()) {
            if (equivalent(branch.parent_path(), folder, ignored)) {
                return branch.filename();
            }
        }
    }
    return {};
}

Stamp stamp_of(std::span<const std::filesystem::path> paths) {
    // A sum, because the order of a walk is not fixed.
    Stamp stamp = 0;
    const auto add = [&](const std::filesystem::path& file) {
        Hasher hasher;
        hasher.add(std::hash<std::filesystem::path::string_type>{}(file.native()), file_state(file));
        stamp += hasher.value();
    };
    for (const std::filesystem::path& path : paths) {
        std::error_code ignored;
        if (std::filesystem::is_directory(path, ignored)) {
            walk(path, add);
        } else {
            add(path);
        }
    }
    return stamp;
}

Watch::Watch(std::vector<std::filesystem::path> paths) : paths_(std::move(paths)) {
    survey();
    reported_ = last_seen_;
}

bool Watch::changed() {
    const Stamp before = last_seen_;
    if (last_seen_ != reported_ || state_of(known_) != known_state_) {
        survey();
    }
    return last_seen_ == before && std::exchange(reported_, last_seen_) != last_seen_;
}

void Watch::survey() {
    known_ = paths_;
    for (const std::filesystem::path& path : paths_) {
        walk(path, [&](const auto& entry) { known_.push_back(entry); }, Entries::files_and_folders);
    }
    known_state_ = state_of(known_);
    last_seen_ = stamp_of(paths_);
}

} // namespace ib
