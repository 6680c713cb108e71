#pragma once

#include "content/library/folder.hpp"

namespace ib {

/// The same for names that differ only in letter case, or in how an accent is stored.
std::string folded(const std::filesystem::path& name);

/// A file in a zip, as the zip spells it. Any other path, or one that could be two files, is left as it is.
std::filesystem::path as_zipped(const std::filesystem::path& file, const Folder& folder);

inline bool same_words(const std::string& one, const std::string& other) {
    return folded(one) == folded(other);
}

} // namespace ib
