#pragma once

#include "content/library/pack.hpp"

// A pack is installed if it lies in the user's `mods/` or `levels/`.

namespace ib {

bool is_installed(const Library& library, const std::filesystem::path& zip);

/// A pack that is about to be installed, and how it stands to those that are.
struct IncomingPack {
    Pack pack;
    std::string bytes;
    Kinship kinship = Kinship::stranger;
    Pack other; ///< the installed one that `kinship` speaks of
};

/// Nothing, and an error, if the file cannot be read. It checks no level.
std::optional<IncomingPack> read_incoming_pack(const Library& library, const std::filesystem::path& zip,
                                               Diagnostics& diagnostics);

// Each of these changes nothing if it fails, and never touches a record.

/// Beside all the others, and gives its place. `played` are the ids of the levels that the player has records
/// on: it takes over any that were made while it lay elsewhere.
std::optional<std::filesystem::path> install_pack(const Library& library, const IncomingPack& incoming,
                                                  std::span<const std::string> played,
                                                  Diagnostics& diagnostics);
/// In the place of its `other`, and with that one's records.
std::optional<std::filesystem::path> update_pack(const Library& library, const IncomingPack& incoming,
                                                 Diagnostics& diagnostics);
/// Deletes that one file, if it is an installed pack.
bool remove_pack(const Library& library, const std::filesystem::path& zip, Diagnostics& diagnostics);

/// Gives each pack that was copied into the user's folder by hand the records of its other versions.
void take_in_copied_packs(const Library& library, std::span<const std::string> played);

/// The folder that it was installed from, or for an empty `zip`, that the newest pack was. Empty if unknown.
std::filesystem::path source_folder_of(const Library& library, const std::filesystem::path& zip);

/// The newest later version, in that folder or among the installed. Empty if there is none.
std::filesystem::path find_update(const Library& library, const Pack& installed);

} // namespace ib
