// The parts of `Library` that say what there is to play.

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/homes.hpp"
#include "content/library/idle_sprites.hpp"
#include "content/library/level_files.hpp"
#include "content/library/pack_label.hpp"
#include "content/library/read_mod.hpp"
#include "content/library/spelling.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ib {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<CustomEntry>;
using Kind = CustomEntry::Kind;

/// Sorts as people count, "stage2" before "Stage10": each number is led by how many digits it has.
std::string natural_key(const fs::path& path) {
    constexpr std::string_view digits = "0123456789";
    const std::string name = lower_case(path.generic_string());
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t end = std::min(name.find_first_not_of(digits, at), name.size());
        if (end == at) {
            key += name[at] == '/' || name[at] == '.' ? '\1' : name[at];
            ++at;
        } else {
            at = std::min(name.find_first_not_of('0', at), end);
            key += fmt::format("{:04}{}", end - at, name.substr(at, end - at));
            at = end;
        }
    }
    return key;
}

std::set<std::pair<std::string, fs::path>> in_natural_order(const std::vector<fs::path>& paths) {
    std::set<std::pair<std::string, fs::path>> ordered;
    for (const fs::path& path : paths) {
        ordered.emplace(natural_key(path), path);
    }
    return ordered;
}

/// Campaigns, the levels that none of them lists, the mod itself, and then the files that cannot be used.
Entries sort_out(const std::vector<fs::path>& files, const Whereabouts& where, const Folder& folder) {
    const fs::path mod = where.data.empty() ? "" : where.home;
    Entries entries;
    std::set<fs::path> in_campaigns;
    for (const auto& [key, file] : in_natural_order(files)) {
        if (std::string why = why_unused(file, where, folder); !why.empty()) {
            entries.push_back({Kind::unused, file, mod, std::move(why)});
        } else if (where.is_data(file) || is_pack_label(file, folder)) {
            continue;
        } else if (Diagnostics ignored; is_campaign(file, folder)) {
            entries.push_back({Kind::campaign, file, mod});
            const Campaign campaign =
                read_campaign(file, ignored, folder, {}, EmptyWorlds::allowed).value_or(Campaign{});
            for (const CampaignLevel& level : campaign.levels) {
                in_campaigns.insert(level.file);
            }
        } else if (tiled::format_of(file) && !is_json_map_part(file, folder)) {
            entries.push_back({Kind::level, file, mod});
        }
    }
    if (std::ranges::any_of(files, [&](const fs::path& file) { return where.is_data(file); })) {
        entries.push_back({Kind::mod, mod, mod});
    }
    Entries sorted;
    for (const Kind kind : {Kind::campaign, Kind::level, Kind::mod, Kind::unused}) {
        std::ranges::copy_if(entries, std::back_inserter(sorted), [&](const CustomEntry& entry) {
            return entry.kind == kind && (kind == Kind::campaign || !in_campaigns.contains(entry.file));
        });
    }
    return sorted;
}

/// `mod` is `home` if that is a mod, and otherwise empty.
void list_home(const Library& library, const fs::path& home, const fs::path& mod, Entries& entries) {
    Diagnostics problems;
    const auto folder = open_home(library, home, problems);
    const auto data = folder && !mod.empty() ? find_mod_data(mod, *folder, problems) : fs::path();
    if (problems.has_errors()) {
        entries.push_back({Kind::mod, mod, mod}); // so that its refusal is seen
        return;
    }
    const std::size_t count_before = entries.size();
    std::vector<fs::path> files = folder->list(home, problems);
    for (const Diagnostic& limit : problems.all()) {
        entries.push_back({Kind::unused, home, mod, limit.message});
    }
    std::vector<fs::path> zips;
    std::ranges::copy_if(files, std::back_inserter(zips), names_a_zip);
    std::erase_if(files, names_a_zip);
    std::ranges::move(sort_out(files, {home, *data}, *folder), std::back_inserter(entries));
    std::ranges::move(idle_sprites(library, files, {home, *data}, *folder), std::back_inserter(entries));
    for (const auto& [key, zip] : in_natural_order(zips)) {
        list_home(library, zip, zip, entries);
    }
    if (!mod.empty() && entries.size() == count_before) {
        entries.push_back(
            {Kind::unused, mod, mod, "there is nothing to play here; a mod holds data/ or levels/"});
    }
}

void list_mods(const Library& library, const fs::path& mods, Entries& entries) {
    for (const auto& [key, entry] : in_natural_order(entries_in(mods))) {
        if (std::error_code ignored; !fs::is_regular_file(entry, ignored) || names_a_zip(entry)) {
            list_home(library, entry, entry, entries);
        } else if (std::string why = why_unused(entry, {mods}, DiskFolder(mods, {})); !why.empty()) {
            entries.push_back({Kind::unused, entry, {}, std::move(why)});
        } else if (tiled::format_of(entry)) {
            entries.push_back({Kind::unused,
                               entry,
                               {},
                               "this is not read here; it belongs in levels/, or mods/NAME/levels/"});
        }
    }
}

/// Where something that was put in the user's folder itself belongs. Empty if it is nothing to play.
std::string place_for_stray(const Library& library, const fs::path& entry) {
    const DiskFolder folder(library.user_folder, {});
    if (lower_case(entry.filename().string()) == "data") {
        return holds_mod_data(entry) && !is_a_game(library, library.user_folder) ? "mods/NAME/" : "";
    }
    if (is_archive(entry) || is_unpacked_mod(library, entry)) {
        return "mods/";
    }
    if (is_saved_by_the_game(entry)) {
        return "";
    }
    if (looks_like_a_level(entry, folder) || is_campaign(entry, folder)) {
        return "levels/";
    }
    return file_ending(entry) == ".toml" && is_data_entry(entry.filename().string()) ? "mods/NAME/data/" : "";
}

void list_strays(const Library& library, Entries& entries) {
    for (const auto& [key, entry] : in_natural_order(entries_in(library.user_folder))) {
        if (const std::string place = place_for_stray(library, entry); !place.empty()) {
            entries.push_back({Kind::unused, entry, {}, "this is not read here; it belongs in " + place});
        }
    }
}

} // namespace

Entries Library::list_custom() const {
    Entries entries;
    for (const fs::path& levels : users_folders(*this, "levels")) {
        list_home(*this, levels, {}, entries);
    }
    for (const fs::path& mods : users_folders(*this, "mods")) {
        list_mods(*this, mods, entries);
    }
    if (!user_folder.empty()) {
        list_strays(*this, entries);
    }
    return entries;
}

Entries Library::list(const fs::path& path) const {
    std::error_code ignored;
    const bool is_folder = fs::is_directory(path, ignored);
    if (!is_folder && !names_a_zip(path)) {
        Diagnostics told_when_read;
        const auto folder = open_home(*this, home_of(*this, path), told_when_read);
        return {{folder && is_campaign(as_zipped(path, *folder), *folder) ? Kind::campaign : Kind::level,
                 path, mod_holding(path)}};
    }
    Entries entries;
    const fs::path mod = mod_at(*this, path);
    if (mod.empty()) {
        entries = list_custom();
    } else {
        list_home(*this, mod, mod, entries);
    }
    if (is_folder) {
        std::erase_if(entries, [&](const CustomEntry& entry) {
            return entry.file != mod && branch_of(entry.file, path).empty() &&
                   !fs::equivalent(entry.file, path, ignored);
        });
    }
    return entries;
}

void Library::warn_of_unused(const fs::path& mod, Diagnostics& diagnostics) const {
    constexpr int most_named = 20; // so that they never crowd out an error
    int count = 0;
    for (const CustomEntry& entry : mod.empty() ? Entries() : list(mod)) {
        if (entry.kind == Kind::unused && ++count <= most_named) {
            diagnostics.warning(entry.file.string(), entry.why);
        }
    }
    if (count > most_named) {
        diagnostics.warning(mod.string(), fmt::format("{} more files are not read", count - most_named));
    }
}

std::vector<fs::path> Library::custom_folders() const {
    std::vector<fs::path> folders = users_folders(*this, "levels");
    std::ranges::copy(users_folders(*this, "mods"), std::back_inserter(folders));
    return folders;
}

} // namespace ib
