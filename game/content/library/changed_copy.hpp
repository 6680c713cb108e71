#pragma once

#include "content/library/library.hpp"

namespace ib {

/// For a file in a zip: the same file in the last folder that `unpack_as_mod` has made of that zip, and that
/// now differs from it. Empty if there is none. Unpacking again would leave such a folder alone, and use only
/// one that is still the same.
std::filesystem::path in_changed_copy(const Library& library, const std::filesystem::path& file);

} // namespace ib
