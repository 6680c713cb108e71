#include "content/library/installed_packs.hpp"

#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/homes.hpp"
#include "content/library/pack_register.hpp"
#include "content/library/spelling.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;
using Kinship = Newcomer::Kind;

PackLabel label_in_file_name(const fs::path& zip) {
    constexpr std::string_view digits = "0123456789";
    const std::string stem = as_utf8(zip.stem().string());
    std::string_view name = stem;
    // A browser numbers a second download.
    if (const std::size_t open = name.rfind('(');
        name.ends_with(')') && open != 0 && open != std::string_view::npos &&
        name.find_first_not_of(digits, open + 1) == name.size() - 1) {
        name = trimmed(name.substr(0, open));
    }
    const std::size_t gap = name.find_last_of("-_ ");
    const std::string_view last = gap == 0 || gap == std::string_view::npos ? "" : name.substr(gap + 1);
    const bool has_mark = last.starts_with('v') || last.starts_with('V');
    const std::string_view number = last.substr(has_mark ? 1 : 0);
    // A bare number, as in "episode-2", is more likely part of the name.
    if (number.find_first_of(digits) == 0 &&
        number.find_first_not_of("0123456789.") == std::string_view::npos &&
        (has_mark || number.find('.') != std::string_view::npos)) {
        return {.name = std::string(name.substr(0, gap)), .version = std::string(number)};
    }
    return {.name = std::string(name)};
}

bool same_words(const std::string& one, const std::string& other) {
    return folded(one) == folded(other);
}

bool is_named_alike(const Pack& pack, const std::string& name, const fs::path& zip) {
    return same_words(pack.label.name, name) ||
           same_words(label_in_file_name(pack.zip).name, label_in_file_name(zip).name);
}

Kinship kinship_by_labels(const Pack& newcomer, const Pack& installed) {
    const PackLabel& fresh = newcomer.label;
    const PackLabel& known = installed.label;
    if (!newcomer.is_labelled || !installed.is_labelled) {
        return is_named_alike(newcomer, known.name, installed.zip) ? Kinship::lookalike : Kinship::stranger;
    }
    if (!same_words(fresh.name, known.name)) {
        return Kinship::stranger;
    }
    if (!same_words(fresh.author, known.author)) {
        return fresh.author.empty() || known.author.empty() ? Kinship::lookalike : Kinship::namesake;
    }
    // With no author to go by, it must have all the other's levels.
    if (fresh.author.empty() && !std::ranges::includes(newcomer.levels, installed.levels)) {
        return Kinship::lookalike;
    }
    return std::is_lt(compare_versions(fresh.version, known.version)) ? Kinship::older : Kinship::update;
}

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

/// Brought up to date, since the file may have been put there by hand. Its levels keep the ids that they
/// have.
RegisteredPack& entry_for(PackRegister& packs, const Library& library, const Pack& installed) {
    const std::string file = name_of_home(library, installed.zip).generic_string();
    const std::string id = custom_id(library, installed.zip / installed.top / "any");
    const auto found = std::ranges::find(packs, file, &RegisteredPack::file);
    RegisteredPack& entry = found != packs.end() ? *found : packs.emplace_back();
    entry = {installed.label.name,
             installed.label.author,
             file,
             installed.top,
             id.substr(0, id.rfind('/') + 1).substr(custom_prefix.size()),
             entry.came_from};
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
std::optional<fs::path> put_in_place(const Library& library, const Newcomer& newcomer, const fs::path& place,
                                     RegisteredPack& entry, const PackRegister& packs,
                                     const PackRegister& as_it_was, Diagnostics& diagnostics) {
    std::error_code ignored;
    entry.name = newcomer.pack.label.name;
    entry.author = newcomer.pack.label.author;
    entry.top = newcomer.pack.top;
    entry.came_from = fs::absolute(newcomer.pack.zip, ignored).parent_path().string();
    if (!write_pack_register(library, packs, diagnostics)) {
        return std::nullopt;
    }
    if (!write_file(place, newcomer.bytes, diagnostics)) {
        write_pack_register(library, as_it_was, diagnostics);
        return std::nullopt;
    }
    return place;
}

bool is_registered(const PackRegister& packs, const Library& library, const fs::path& zip) {
    return std::ranges::count(packs, name_of_home(library, zip).generic_string(), &RegisteredPack::file) > 0;
}

bool has_records(const Library& library, const Pack& pack, std::span<const std::string> played) {
    const std::string any = custom_id(library, pack.zip / pack.top / "any");
    const std::string top = any.substr(0, any.rfind('/') + 1);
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

Pack read_pack(const Library& library, const fs::path& zip, Diagnostics& diagnostics) {
    Pack pack{.zip = zip, .label = label_in_file_name(zip)};
    const std::shared_ptr<const Folder> folder = open_home(library, zip, diagnostics);
    if (!folder) {
        return pack;
    }
    if (auto label = read_pack_label(zip, diagnostics, *folder); label && *label != PackLabel{}) {
        label->name = label->name.empty() ? pack.label.name : label->name;
        pack.label = std::move(*label);
        pack.is_labelled = true;
    }
    const fs::path root = pack_root(zip, *folder);
    pack.top = root == zip ? "" : root.lexically_relative(zip).generic_string() + '/';
    for (const fs::path& file : folder->list(root, diagnostics)) {
        const fs::path name = file.lexically_relative(root);
        if (tiled::format_of(file) && lower_case(name.begin()->string()) != "data" &&
            !is_pack_label(file, *folder)) {
            pack.levels.insert(name.generic_string());
        }
    }
    return pack;
}

bool is_installed(const Library& library, const fs::path& zip) {
    std::error_code ignored;
    return !fs::is_symlink(zip, ignored) &&
           std::ranges::any_of(installed_zips(library), [&](const fs::path& other) {
               return fs::equivalent(other, zip, ignored) &&
                      fs::equivalent(other.parent_path(), fs::absolute(zip, ignored).parent_path(), ignored);
           });
}

std::optional<Newcomer> meet_pack(const Library& library, const fs::path& zip, Diagnostics& diagnostics) {
    std::optional<std::string> bytes = read_file(zip, diagnostics, largest_recording);
    if (!bytes) {
        return std::nullopt;
    }
    Diagnostics told_when_checked;
    Newcomer newcomer{read_pack(library, zip, told_when_checked), std::move(*bytes)};
    const bool copied_by_hand = is_installed(library, zip);
    for (const fs::path& file : installed_zips(library)) {
        Pack other = read_pack(library, file, told_when_checked);
        if (copied_by_hand && is_later_version(newcomer.pack, other)) {
            newcomer.kind = Kinship::update;
            newcomer.other = std::move(other);
            break;
        }
        const Kinship kind =
            holds_bytes(file, newcomer.bytes) ? Kinship::copy : kinship_by_labels(newcomer.pack, other);
        if (kind > newcomer.kind) {
            newcomer.kind = kind;
            newcomer.other = std::move(other);
        }
    }
    return newcomer;
}

std::optional<fs::path> install_pack(const Library& library, const Newcomer& newcomer,
                                     std::span<const std::string> played, Diagnostics& diagnostics) {
    const std::optional<PackRegister> before = read_pack_register(library, diagnostics);
    if (!before) {
        return std::nullopt;
    }
    const Pack& pack = newcomer.pack;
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
    return put_in_place(library, newcomer, library.user_folder / entry->file, *entry, packs, *before,
                        diagnostics);
}

std::optional<fs::path> update_pack(const Library& library, const Newcomer& newcomer,
                                    Diagnostics& diagnostics) {
    const std::optional<PackRegister> before = read_pack_register(library, diagnostics);
    if (!before) {
        return std::nullopt;
    }
    PackRegister packs = *before;
    const bool copied_by_hand = is_installed(library, newcomer.pack.zip);
    const std::string records = copied_by_hand ? entry_for(packs, library, newcomer.pack).records : "";
    RegisteredPack& entry = entry_for(packs, library, newcomer.other);
    std::optional<fs::path> place =
        put_in_place(library, newcomer, newcomer.other.zip, entry, packs, *before, diagnostics);
    // It would be there twice. With records of its own, though, it must stay to show them.
    if (std::error_code still_listed; place && records == entry.records) {
        fs::remove(newcomer.pack.zip, still_listed);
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

fs::path find_update(const Library& library, const Pack& installed) {
    Diagnostics harmless;
    std::error_code ignored;
    PackRegister packs = read_pack_register(library, harmless).value_or(PackRegister{});
    Pack newest = installed;
    for (const fs::path& file : entries_in(entry_for(packs, library, installed).came_from)) {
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
