#pragma once

#include "content/library/folder.hpp"

namespace ib {

/// The same for names that differ only in letter case, or in how an accent is stored.
std::string folded(const std::filesystem::path& name);

/// A file in a zip, as the zip spells it. Any other path, or one that could be two files, is left as it is.
std::filesystem::path as_zipped(const std::filesystem::path& file, const Folder& folder);

/// As `folded` has it, and with a no-break space, which pasted text may have, for a plain one.
bool same_words(const std::string& one, const std::string& other);

} // namespace ib
