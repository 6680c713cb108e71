#pragma once

#include "content/library/pack_zip.hpp"

namespace ib::client {

/// The bytes of a pack, as `zip_as_pack` gives them. Nothing, and errors
/// about the source's files, unless the pack passes all that `check` asks on any other machine.
std::optional<std::string> make_pack(const Library& library, const std::filesystem::path& source,
                                     const PackLabel& label, Diagnostics& diagnostics);

} // namespace ib::client
