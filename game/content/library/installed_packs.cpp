#include "content/library/installed_packs.hpp"

#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/pack_register.hpp"
#include "content/library/spelling.hpp"
#include "content/library/zip_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

bool holds_bytes(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    Diagnostics harmless;
    return fs::file_size(file, ignored) == bytes.size() && read_file(file, harmless, bytes.size()) == bytes;
}

/// Links are left out, since what they lead to is not the game's to change.
std::vector<fs::path> installed_zips(const Library& library) {
    std::vector<fs::path> zips;
    for (const fs::path& folder : library.custom_folders()) {
        std::ranges::copy_if(files_under(folder), std::back_inserter(zips), [](const fs::path& file) {
            std::error_code ignored;
            return file_ending(file) == ".zip" && fs::is_regular_file(fs::symlink_status(file, ignored));
        });
    }
    return zips;
}

/// What the ids of its levels begin with.
std::string id_of_top(const Library& library, const Pack& pack) {
    const std::string any = custom_id(library, pack.zip / pack.top / "any");
    return any.substr(0, any.rfind('/') + 1);
}

/// Brought up to date, since the file may have been put there by hand. Its levels keep the ids that they
/// have.
RegisteredPack& entry_for(PackRegister& packs, const Library& library, const Pack& installed) {
    const std::string file = name_of_home(library, installed.zip).generic_string();
    const std::string records = id_of_top(library, installed).substr(custom_prefix.size());
    const auto found = std::ranges::find(packs, file, &RegisteredPack::file);
    RegisteredPack& entry = found != packs.end() ? *found : packs.emplace_back();
    entry = {installed.label.name, installed.label.author, file, installed.top, records, entry.came_from};
    return entry;
}

bool is_in_place(const Library& library, const fs::path& file) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(library.user_folder / file, ignored));
}

/// Null unless that pack was installed once, and has gone.
RegisteredPack* former_entry(PackRegister& packs, const Library& library, const Pack& pack) {
    RegisteredPack* likeliest = nullptr;
    for (RegisteredPack& entry : packs) {
        if (is_in_place(library, entry.file)) {
            continue;
        }
        if (same_words(entry.name, pack.label.name) && same_words(entry.author, pack.label.author)) {
            return &entry;
        }
        likeliest = entry.author.empty() && is_named_alike(pack, entry.name, entry.file) ? &entry : likeliest;
    }
    return likeliest;
}

/// What stands for the pack's top in ids from before it was installed. Empty if the player has none.
std::string earlier_records(const Library& library, const PackRegister& packs, const Pack& pack,
                            std::span<const std::string> played) {
    for (std::string_view id : played) {
        const std::size_t ending = lower_case(id).find(".zip/");
        if (!id.starts_with(custom_prefix) || ending == std::string::npos) {
            continue;
        }
        const std::size_t zip_length = ending + 4 - custom_prefix.size();
        id.remove_prefix(custom_prefix.size());
        const fs::path zip(id.substr(0, zip_length));
        const auto claims = [&](const RegisteredPack& entry) { return id.starts_with(entry.records); };
        if (!is_named_alike(pack, label_in_file_name(zip).name, zip) || id.starts_with("with/") ||
            (zip.has_parent_path() && is_in_place(library, zip)) || std::ranges::any_of(packs, claims)) {
            continue;
        }
        for (std::size_t slash = zip_length; slash != std::string::npos; slash = id.find('/', slash + 1)) {
            if (pack.levels.contains(std::string(id.substr(slash + 1)))) {
                return std::string(id.substr(0, slash + 1));
            }
        }
    }
    return "";
}

/// In `mods/`, and none that another pack has or has had.
std::string vacant_file(const Library& library, const PackRegister& packs, const fs::path& wanted,
                        const RegisteredPack* own) {
    const std::string name = as_utf8(wanted.stem().string());
    const std::string stem = name.empty() || is_litter(name) ? "pack" : name;
    std::string file =
        fmt::format("mods/{}{}", stem, file_ending(wanted) == ".zip" ? wanted.extension().string() : ".zip");
    const auto has_had_it = [&](const RegisteredPack& entry) {
        return &entry != own &&
               (same_words(entry.file, file) || folded(entry.records).starts_with(folded(file)));
    };
    for (int number = 2; is_in_place(library, file) || std::ranges::any_of(packs, has_had_it); ++number) {
        file = fmt::format("mods/{} {}.zip", stem, number);
    }
    return file;
}

/// `entry` is among `packs`. The register is put back `as_it_was` if the zip cannot be written.
std::optional<fs::path> put_in_place(const Library& library, const IncomingPack& incoming,
                                     const fs::path& place, RegisteredPack& entry, const PackRegister& packs,
                                     const PackRegister& as_it_was, Diagnostics& diagnostics) {
    std::error_code ignored;
    entry.name = incoming.pack.label.name;
    entry.author = incoming.pack.label.author;
    entry.top = incoming.pack.top;
    entry.came_from = fs::absolute(incoming.pack.zip, ignored).parent_path().string();
    if (!write_pack_register(library, packs, diagnostics)) {
        return std::nullopt;
    }
    if (!write_file(place, incoming.bytes, diagnostics)) {
        write_pack_register(library, as_it_was, diagnostics);
        return std::nullopt;
    }
    return place;
}

bool is_registered(const PackRegister& packs, const Library& library, const fs::path& zip) {
    return std::ranges::count(packs, name_of_home(library, zip).generic_string(), &RegisteredPack::file) > 0;
}

bool has_records(const Library& library, const Pack& pack, std::span<const std::string> played) {
    const std::string top = id_of_top(library, pack);
    return std::ranges::any_of(played, [&](const std::string& id) { return id.starts_with(top); });
}

/// The records of another version, which is beside it or has gone. Empty if there are none.
std::string inherited_records(const Library& library, PackRegister& packs, const Pack& pack,
                              std::span<const std::string> played) {
    Diagnostics harmless;
    for (const fs::path& file : installed_zips(library)) {
        const Pack other = read_pack(library, file, harmless);
        const Kinship kind = file == pack.zip ? Kinship::copy : kinship_by_labels(pack, other);
        if ((kind == Kinship::update || kind == Kinship::older) &&
            (is_registered(packs, library, file) || has_records(library, other, played))) {
            return entry_for(packs, library, other).records;
        }
    }
    const RegisteredPack* former = former_entry(packs, library, pack);
    return former != nullptr ? former->records : earlier_records(library, packs, pack, played);
}

/// For one that was copied in by hand. No file is moved, and one that has records of its own keeps them.
bool register_in_place(const Library& library, PackRegister packs, const Pack& pack,
                       std::span<const std::string> played, Diagnostics& diagnostics) {
    if (is_registered(packs, library, pack.zip) || (!pack.is_labelled && pack.levels.empty())) {
        return true;
    }
    const std::string inherited =
        has_records(library, pack, played) ? "" : inherited_records(library, packs, pack, played);
    if (inherited.empty() && !pack.is_labelled) {
        return true; // its file's name is all that there is to remember
    }
    RegisteredPack& entry = entry_for(packs, library, pack);
    entry.records = inherited.empty() ? entry.records : inherited;
    return write_pack_register(library, packs, diagnostics);
}

bool is_later_version(const Pack& pack, const Pack& installed) {
    return kinship_by_labels(pack, installed) == Kinship::update &&
           std::is_gt(compare_versions(pack.label.version, installed.label.version));
}

} // namespace

bool is_installed(const Library& library, const fs::path& zip) {
    std::error_code ignored;
    return !fs::is_symlink(zip, ignored) &&
           std::ranges::any_of(installed_zips(library), [&](const fs::path& other) {
               return fs::equivalent(other, zip, ignored) &&
                      fs::equivalent(other.parent_path(), fs::absolute(zip, ignored).parent_path(), ignored);
           });
}

std::optional<IncomingPack> read_incoming_pack(const Library& library, const fs::path& zip,
                                               Diagnostics& diagnostics) {
    std::optional<std::string> bytes = read_file(zip, diagnostics, largest_recording);
    if (!bytes) {
        return std::nullopt;
    }
    Diagnostics told_when_checked;
    IncomingPack incoming{read_pack(library, zip, told_when_checked), std::move(*bytes)};
    const bool copied_by_hand = is_installed(library, zip);
    for (const fs::path& file : installed_zips(library)) {
        Pack other = read_pack(library, file, told_when_checked);
        if (copied_by_hand && is_later_version(incoming.pack, other)) {
            incoming.kinship = Kinship::update;
            incoming.other = std::move(other);
            break;
        }
        const Kinship kind =
            holds_bytes(file, incoming.bytes) ? Kinship::copy : kinship_by_labels(incoming.pack, other);
        if (kind > incoming.kinship) {
            incoming.kinship = kind;
            incoming.other = std::move(other);
        }
    }
    return incoming;
}

std::optional<fs::path> install_pack(const Library& library, const IncomingPack& incoming,
                                     std::span<const std::string> played, Diagnostics& diagnostics) {
    const std::optional<PackRegister> before = read_pack_register(library, diagnostics);
    if (!before) {
        return std::nullopt;
    }
    const Pack& pack = incoming.pack;
    if (is_installed(library, pack.zip)) {
        return register_in_place(library, *before, pack, played, diagnostics) ? std::optional(pack.zip)
                                                                              : std::nullopt;
    }
    PackRegister packs = *before;
    RegisteredPack* entry = former_entry(packs, library, pack);
    if (entry != nullptr) {
        entry->file = vacant_file(library, packs, entry->file, entry);
    } else {
        const std::string earlier = earlier_records(library, packs, pack, played);
        // Survival and "Campaign + NAME" know a mod by its file's name, so that is the one that it had then.
        const fs::path name =
            earlier.empty() ? pack.zip : fs::path(earlier.substr(0, lower_case(earlier).find(".zip/") + 4));
        const std::string file = vacant_file(library, packs, name, nullptr);
        entry = &packs.emplace_back(
            RegisteredPack{.file = file, .records = earlier.empty() ? file + '/' + pack.top : earlier});
    }
    return put_in_place(library, incoming, library.user_folder / entry->file, *entry, packs, *before,
                        diagnostics);
}

std::optional<fs::path> update_pack(const Library& library, const IncomingPack& incoming,
                                    Diagnostics& diagnostics) {
    const std::optional<PackRegister> before = read_pack_register(library, diagnostics);
    if (!before) {
        return std::nullopt;
    }
    PackRegister packs = *before;
    const bool copied_by_hand = is_installed(library, incoming.pack.zip);
    const std::string records = copied_by_hand ? entry_for(packs, library, incoming.pack).records : "";
    RegisteredPack& entry = entry_for(packs, library, incoming.other);
    std::optional<fs::path> place =
        put_in_place(library, incoming, incoming.other.zip, entry, packs, *before, diagnostics);
    // It would be there twice. With records of its own, though, it must stay to show them.
    if (std::error_code still_listed; place && records == entry.records) {
        fs::remove(incoming.pack.zip, still_listed);
    }
    return place;
}

bool remove_pack(const Library& library, const fs::path& zip, Diagnostics& diagnostics) {
    if (!is_installed(library, zip)) {
        diagnostics.error(zip.string(), "this is not an installed pack, so it is left alone");
        return false;
    }
    std::optional<PackRegister> packs = read_pack_register(library, diagnostics);
    if (!packs) {
        return false;
    }
    Diagnostics beside_the_point;
    entry_for(*packs, library, read_pack(library, zip, beside_the_point));
    if (!write_pack_register(library, *packs, diagnostics)) {
        return false;
    }
    std::error_code problem;
    if (fs::remove(zip, problem); problem) {
        diagnostics.error(zip.string(), "cannot remove the file: " + problem.message());
    }
    return !problem;
}

void take_in_copied_packs(const Library& library, std::span<const std::string> played) {
    Diagnostics told_under_custom;
    std::optional<PackRegister> packs = read_pack_register(library, told_under_custom);
    for (const fs::path& zip : installed_zips(library)) {
        if (packs && !is_registered(*packs, library, zip)) {
            register_in_place(library, *packs, read_pack(library, zip, told_under_custom), played,
                              told_under_custom);
            packs = read_pack_register(library, told_under_custom);
        }
    }
}

fs::path source_folder_of(const Library& library, const fs::path& zip) {
    Diagnostics told_under_custom;
    const std::string file = zip.empty() ? "" : name_of_home(library, zip).generic_string();
    fs::path folder;
    for (const RegisteredPack& entry :
         read_pack_register(library, told_under_custom).value_or(PackRegister{})) {
        folder = !entry.came_from.empty() && (file.empty() || entry.file == file) ? fs::path(entry.came_from)
                                                                                  : folder;
    }
    return folder;
}

fs::path find_update(const Library& library, const Pack& installed) {
    Diagnostics harmless;
    std::error_code ignored;
    Pack newest = installed;
    for (const fs::path& file : entries_in(source_folder_of(library, installed.zip))) {
        if (!names_a_zip(file) || is_installed(library, file)) {
            continue;
        }
        Pack pack = read_pack(library, file, harmless);
        const Kinship kind = kinship_by_labels(pack, installed);
        const std::weak_ordering order = compare_versions(pack.label.version, newest.label.version);
        if ((kind == Kinship::update || kind == Kinship::lookalike) &&
            (std::is_gt(order) || (std::is_eq(order) && fs::last_write_time(file, ignored) >
                                                            fs::last_write_time(newest.zip, ignored)))) {
            newest = std::move(pack);
        }
    }
    for (const fs::path& file : installed_zips(library)) {
        if (Pack pack = read_pack(library, file, harmless); is_later_version(pack, newest)) {
            newest = std::move(pack);
        }
    }
    return newest.zip == installed.zip ? "" : newest.zip;
}

} // namespace ib
