#pragma once

#include "content/library/library.hpp"
#include "content/library/pack_label.hpp"

#include <set>

// Any zip of levels is a pack.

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

/// The name and the version in it.
PackLabel label_in_file_name(const std::filesystem::path& zip);

/// Whether it has that name, in its label, or that of the other `zip`, whatever their versions.
bool is_named_alike(const Pack& pack, const std::string& name, const std::filesystem::path& zip);

/// How one pack stands to another, from the least to the most telling.
enum class Kinship : std::uint8_t {
    stranger,
    namesake,  ///< of another author's
    lookalike, ///< it may be a version of the other, but their labels do not settle that
    older,
    update, ///< of the same version, or a later one
    copy,   ///< byte for byte, which no label can tell
};

Kinship kinship_by_labels(const Pack& incoming, const Pack& installed);

} // namespace ib
