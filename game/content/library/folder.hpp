#pragma once

#include "base/core/files.hpp"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace ib {

inline constexpr std::size_t largest_recording = 512 * megabyte;

/// Such as ".toml", in lower case.
std::string file_ending(const std::filesystem::path& file);

bool is_among(std::string_view name, std::span<const std::string_view> names);

/// Where levels and mods are read from: a folder on disk, or whatever stands in for one. Files are named by
/// whole paths, as messages show them. It may be used from several threads at once.
class Folder {
public:
    virtual ~Folder() = default;

    /// The files under `path`, at any depth, in order of name. It warns if they are too many to list.
    virtual std::vector<std::filesystem::path> list(const std::filesystem::path& path,
                                                    Diagnostics& diagnostics) const = 0;
    virtual bool has(const std::filesystem::path& file) const = 0;
    /// False, with an error, if the file is not this folder's to give.
    virtual bool admits(const std::filesystem::path& file, Diagnostics& diagnostics) const = 0;
    /// Nothing, and an error, if the file is missing, too large or not admitted.
    virtual std::optional<std::string> read(const std::filesystem::path& file, Diagnostics& diagnostics,
                                            std::size_t most_bytes) const = 0;
    /// Likewise for a tileset or a template that one of its maps names.
    virtual std::optional<std::string> read_for_map(const std::filesystem::path& file,
                                                    Diagnostics& diagnostics) const {
        return read_text(file, diagnostics);
    }

    std::optional<std::string> read_text(const std::filesystem::path& file, Diagnostics& diagnostics) const {
        return read(file, diagnostics, largest_text_file);
    }
};

class DiskFolder final : public Folder {
public:
    /// Gives any file anywhere.
    DiskFolder() = default;
    /// Gives only plain files that lie in `root` once every link is followed. Its maps may also name files in
    /// the `shared` folders.
    DiskFolder(std::filesystem::path root, std::vector<std::filesystem::path> shared);

    std::vector<std::filesystem::path> list(const std::filesystem::path& path,
                                            Diagnostics& diagnostics) const override;
    bool has(const std::filesystem::path& file) const override;
    bool admits(const std::filesystem::path& file, Diagnostics& diagnostics) const override;
    std::optional<std::string> read(const std::filesystem::path& file, Diagnostics& diagnostics,
                                    std::size_t most_bytes) const override;
    std::optional<std::string> read_for_map(const std::filesystem::path& file,
                                            Diagnostics& diagnostics) const override;

private:
    std::filesystem::path root_;
    std::vector<std::filesystem::path> shared_;
};

/// Null, with an error, if `root` cannot be used. `shared` is as for a `DiskFolder`.
using FolderOpener = std::function<std::shared_ptr<const Folder>(
    const std::filesystem::path& root, std::vector<std::filesystem::path> shared, Diagnostics& diagnostics)>;

/// Opens a folder or a zip. Refuses a folder that is a link, or whose `data/` is.
std::shared_ptr<const Folder> open_mod_on_disk(const std::filesystem::path& root,
                                               std::vector<std::filesystem::path> shared,
                                               Diagnostics& diagnostics);

} // namespace ib
