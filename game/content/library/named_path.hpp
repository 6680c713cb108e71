#pragma once

#include "content/library/companions.hpp"
#include "content/library/library.hpp"

// For a path that the user has named, wherever it lies.

namespace ib {

/// As `Library::list`. A folder outside the user's becomes the library's `mod_elsewhere`, if it has a
/// `data/`, a `levels/` or a campaign.
std::vector<CustomEntry> list_named(Library& library, const std::filesystem::path& path);

/// Copies all that is in a zip to a folder in the user's `mods/`, unless one there is still the same, and
/// gives that. Nothing, with an error and no folder left behind, if it could not.
std::optional<std::filesystem::path> unpack_as_mod(const Library& library, const std::filesystem::path& zip,
                                                   Diagnostics& diagnostics);

/// The same file in what `unpack_as_mod` makes of its zip. One that is in no zip is given as it is.
std::optional<std::filesystem::path> out_of_its_zip(const Library& library, const std::filesystem::path& file,
                                                    Diagnostics& diagnostics);

/// For a file in a zip: the same file in the last folder that `unpack_as_mod` has made of that zip, and that
/// now differs from it. Empty if there is none.
std::filesystem::path in_changed_copy(const Library& library, const std::filesystem::path& file);

/// `wanted` if nothing is there, or else with a number: "duel 2.toml". A name that `will_do` may be taken.
std::filesystem::path free_name(const std::filesystem::path& wanted,
                                const std::function<bool(const std::filesystem::path&)>& will_do = {});

/// Copies a level to the user's `levels/`, or a folder to their `mods/`, and gives the copy. Nothing
/// is overwritten, and nothing is copied twice. Nothing, with an error, if it could not.
std::optional<std::filesystem::path> keep_copy(const Library& library, const std::filesystem::path& path,
                                               Diagnostics& diagnostics);
/// Likewise for several that make one mod.
std::optional<std::filesystem::path> keep_together(const Library& library, const Companions& companions,
                                                   Diagnostics& diagnostics);
/// Likewise for a file's bytes, as near to the place `wanted` as may be.
std::optional<std::filesystem::path> keep_as(const std::filesystem::path& wanted, std::string_view bytes,
                                             Diagnostics& diagnostics);

} // namespace ib
