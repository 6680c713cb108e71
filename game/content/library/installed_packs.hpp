#pragma once

#include "content/library/library.hpp"
#include "content/library/pack_label.hpp"

#include <set>

// Any zip of levels is a pack. It is installed if it lies in the user's `mods/` or `levels/`.

namespace ib {

struct Pack {
    std::filesystem::path zip;
    /// With none of its own, its name and version are those in its file's name: "wasps-1.2 (1).zip".
    PackLabel label;
    bool is_labelled = false;
    /// The folders that zipping has put round it, such as "wasps/". Mostly empty.
    std::string top;
    /// Its files that may be levels, named from there.
    std::set<std::string> levels;
};

/// As much as can be read, with errors for the rest.
Pack read_pack(const Library& library, const std::filesystem::path& zip, Diagnostics& diagnostics);

bool is_installed(const Library& library, const std::filesystem::path& zip);

/// A pack that is about to be installed, and how it stands to those that are.
struct Newcomer {
    /// From the least to the most telling.
    enum class Kind : std::uint8_t {
        stranger,
        namesake,  ///< of another author's
        lookalike, ///< it may be a version of the other, but their labels do not settle that
        older,
        update,
        copy,
    };

    Pack pack;
    std::string bytes;
    Kind kind = Kind::stranger;
    Pack other; ///< the installed one that `kind` speaks of
};

/// Nothing, and an error, if the file cannot be read. It checks no level.
std::optional<Newcomer> meet_pack(const Library& library, const std::filesystem::path& zip,
                                  Diagnostics& diagnostics);

// Each of these changes nothing if it fails, and never touches a record.

/// Beside all the others, and gives its place. `played` are the ids of the levels that the player has records
/// on: it takes over any that were made while it lay elsewhere.
std::optional<std::filesystem::path> install_pack(const Library& library, const Newcomer& newcomer,
                                                  std::span<const std::string> played,
                                                  Diagnostics& diagnostics);
/// In the place of its `other`, and with that one's records.
std::optional<std::filesystem::path> update_pack(const Library& library, const Newcomer& newcomer,
                                                 Diagnostics& diagnostics);
/// Deletes that one file, if it is an installed pack.
bool remove_pack(const Library& library, const std::filesystem::path& zip, Diagnostics& diagnostics);

/// The newest later version in the folder that an installed pack was dropped from. Empty if there is none.
std::filesystem::path find_update(const Library& library, const Pack& installed);

} // namespace ib
