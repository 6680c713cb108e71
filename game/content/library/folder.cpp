#include "content/library/folder.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/zip_folder.hpp"

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

/// Once every link is followed. The file need not exist.
bool lies_in(const fs::path& file, const fs::path& folder) {
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    const fs::path root = fs::canonical(folder, ignored);
    // On Windows, one folder has many spellings, and `canonical` keeps the one that it is given.
    fs::path above = real;
    for (auto depth = std::ranges::distance(real); depth > std::ranges::distance(root); --depth) {
        above = above.parent_path();
    }
    return !root.empty() && (above == root || fs::equivalent(above, root, ignored));
}

bool refuse(const fs::path& file, std::string why, Diagnostics& diagnostics) {
    diagnostics.error(file.string(), std::move(why));
    return false;
}

} // namespace

std::string file_ending(const fs::path& file) {
    return lower_case(file.extension().string());
}

bool is_among(std::string_view name, std::span<const std::string_view> names) {
    return std::ranges::count(names, name) > 0;
}

DiskFolder::DiskFolder(fs::path root, std::vector<fs::path> shared)
    : root_(std::move(root)), shared_(std::move(shared)) {
    shared_.push_back(root_);
}

std::vector<fs::path> DiskFolder::list(const fs::path& path, Diagnostics& diagnostics) const {
    return files_under(path, diagnostics);
}

bool DiskFolder::has(const fs::path& file) const {
    std::error_code ignored;
    return fs::is_regular_file(file, ignored);
}

bool DiskFolder::admits(const fs::path& file, Diagnostics& diagnostics) const {
    if (root_.empty()) {
        return true;
    }
    if (std::error_code problem; fs::canonical(file, problem).empty()) {
        return refuse(file, "cannot read the file: " + problem.message(), diagnostics);
    }
    if (!lies_in(file, root_)) {
        return refuse(file, "this leads outside '" + root_.filename().string() + "'; put a copy in its place",
                      diagnostics);
    }
    return has(file) ||
           refuse(file, "this is not a plain file; put one in its place, or remove it", diagnostics);
}

std::optional<std::string> DiskFolder::read(const fs::path& file, Diagnostics& diagnostics,
                                            std::size_t most_bytes) const {
    return admits(file, diagnostics) ? read_file(file, diagnostics, most_bytes) : std::nullopt;
}

std::optional<std::string> DiskFolder::read_for_map(const fs::path& file, Diagnostics& diagnostics) const {
    const auto holds_it = [&](const fs::path& folder) { return lies_in(file, folder); };
    if (!root_.empty() && std::ranges::none_of(shared_, holds_it)) {
        refuse(file, "this file is outside the game's and the user's folders; put it beside the map",
               diagnostics);
        return std::nullopt;
    }
    // A pipe or a terminal would be waited on for ever.
    if (std::error_code ignored; fs::is_other(file, ignored)) {
        refuse(file, "this is a device or a pipe, not a file", diagnostics);
        return std::nullopt;
    }
    return read_file(file, diagnostics);
}

std::shared_ptr<const Folder> open_mod_on_disk(const fs::path& root, std::vector<fs::path> shared,
                                               Diagnostics& diagnostics) {
    if (names_a_zip(root)) {
        return open_zip(root, diagnostics);
    }
    for (const fs::path& path : {root, root / "data"}) {
        if (std::error_code ignored; fs::is_symlink(path, ignored)) {
            refuse(path, "a mod's folder cannot be a link; put a copy in its place", diagnostics);
            return nullptr;
        }
    }
    return std::make_shared<const DiskFolder>(root, std::move(shared));
}

} // namespace ib
