#pragma once

#include "content/formats/source_file.hpp"
#include "content/library/folder.hpp"

namespace ib {

/// The `PACK.zip` that `path` is, or that begins it, spelt as in `path`. Empty if there is no such file.
std::filesystem::path zip_holding(const std::filesystem::path& path);

inline bool names_a_zip(const std::filesystem::path& path) {
    return !path.empty() && zip_holding(path) == path;
}

/// The zip that holds `path`, or else `path` itself: what changes when it is saved.
inline std::filesystem::path on_disk(const std::filesystem::path& path) {
    const std::filesystem::path zip = zip_holding(path);
    return zip.empty() ? path : zip;
}

/// A folder that gives the zip's files as `PACK.zip/PATH`, and no others. Nothing is unpacked to disk.
/// Null, with an error, if the zip is damaged, is past a limit, or holds a link or a name that leads outside.
std::shared_ptr<const Folder> open_zip(const std::filesystem::path& zip, Diagnostics& diagnostics);

/// The bytes of a zip of those files, of which there is at least one. Nothing, with an error about `subject`,
/// if `open_zip` would refuse it.
std::optional<std::string> zip_of(std::span<const SourceFile> files, const std::string& subject,
                                  Diagnostics& diagnostics);

} // namespace ib
