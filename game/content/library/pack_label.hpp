#pragma once

#include "content/library/folder.hpp"

#include <compare>

namespace ib {

/// What a pack says of itself, in the `pack.toml` at its top. Any may be empty.
struct PackLabel {
    std::string name;
    std::string author;
    std::string version;
    std::string description;

    friend bool operator==(const PackLabel&, const PackLabel&) = default;
};

/// The second is for a pack in which a level or a campaign has the first.
inline constexpr auto label_names = name_list("pack.toml", "pack-label.toml");

struct LabelKey {
    std::string_view name;
    std::string PackLabel::* member;
    int longest; ///< in characters
};

inline constexpr std::array label_keys{
    LabelKey{"name", &PackLabel::name, 80}, LabelKey{"author", &PackLabel::author, 80},
    LabelKey{"version", &PackLabel::version, 24}, LabelKey{"description", &PackLabel::description, 600}};

/// The end of a sentence about a text that cannot be that key's. Empty if it can.
std::string why_not_on_a_label(const LabelKey& key, std::string_view text);

/// Whether the file is named as a label is, and is no level or campaign.
bool is_pack_label(const std::filesystem::path& file, const Folder& folder);

/// Where the mod or the campaign in a folder or a zip begins: within any folders that zipping put round it.
std::filesystem::path pack_root(const std::filesystem::path& home, const Folder& folder);

/// Where the label of that root is, or would be. A level or a list that is packed alone has NAME.pack.toml
/// beside it.
std::filesystem::path label_file(const std::filesystem::path& root, const Folder& folder);

/// The label of a folder, a zip or a file, which is an empty one if it has none. Nothing if it has a mistake.
std::optional<PackLabel> read_pack_label(const std::filesystem::path& home, Diagnostics& diagnostics,
                                         const Folder& folder = DiskFolder());
std::optional<PackLabel> parse_pack_label(std::string_view bytes, std::string file_name,
                                          Diagnostics& diagnostics);

std::string label_as_toml(const PackLabel& label);
/// For a folder or a file on disk, where `read_pack_label` finds it again.
bool write_pack_label(const std::filesystem::path& home, const PackLabel& label, Diagnostics& diagnostics);

/// As people count: 1.9 is before 1.10, 2.0-beta before 2.0, and "v2" the same as "2.0".
std::weak_ordering compare_versions(std::string_view one, std::string_view other);

} // namespace ib
