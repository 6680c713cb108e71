#include "content/library/pack_zip.hpp"

#include "base/core/encoding.hpp"
#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/backup.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/homes.hpp"
#include "content/library/level_files.hpp"
#include "content/library/read_mod.hpp"
#include "content/library/zip_folder.hpp"

#include <algorithm>
#include <set>

namespace ib {
namespace {

namespace fs = std::filesystem;

/// `name` is from the pack's top.
bool stays_out_of_packs(const fs::path& name) {
    constexpr auto endings = name_list(".bak", ".tmp", ".orig", ".swp", ".lock", ".tiled-session");
    return is_archive(name) || is_among(file_ending(name), endings) ||
           is_among(lower_case(name.filename().string()), name_list("thumbs.db", "desktop.ini")) ||
           lower_case(name.begin()->string()) == backups_folder;
}

/// Empty if it can be a pack.
std::string why_not_to_pack(const Library& library, const fs::path& source) {
    std::error_code ignored;
    const DiskFolder disk;
    if (!zip_holding(source).empty()) {
        return "this is zipped already; name the folder that it was made from";
    }
    if (!fs::is_directory(source, ignored) && !looks_like_a_level(source, disk) &&
        !is_campaign(source, disk)) {
        return fs::exists(source, ignored)
                   ? "this is no level or campaign; name the folder of a mod or a campaign"
                   : "there is no such folder";
    }
    if (is_a_game(library, source)) {
        return "this is the game's own folder; name that of a mod or a campaign";
    }
    const auto is_a_save = [&](const fs::path& file) {
        return is_saved_by_the_game(file) && !looks_like_a_level(file, disk);
    };
    if (fs::equivalent(source, library.user_folder, ignored) ||
        std::ranges::any_of(entries_in(source), is_a_save)) {
        return "this holds a player's saves; name the folder of one mod or campaign in it";
    }
    const fs::path mod = mod_at(library, source);
    Diagnostics told_when_read;
    const auto data = mod.empty() ? std::nullopt : find_mod_data(mod, disk, told_when_read);
    return data && holds_mod_data(*data) && branch_of(*data, source).empty()
               ? "this is played with the mod that it lies in; pack all of '" + mod.string() + "'"
               : "";
}

/// It, its levels, their answers, and the tilesets and templates beside any that is a Tiled map.
std::set<fs::path> needed_by(const Library& library, const fs::path& file, Diagnostics& diagnostics) {
    std::vector levels{file};
    if (is_campaign(file, DiskFolder())) {
        const Campaign campaign = read_campaign(file, diagnostics).value_or(Campaign{});
        std::ranges::transform(campaign.levels, std::back_inserter(levels), &CampaignLevel::file);
    }
    std::set<fs::path> files;
    for (const fs::path& level : levels) {
        std::vector<fs::path> wanted = library.paths_to_watch(level);
        wanted.push_back(solution_file(level));
        for (const fs::path& other : wanted) {
            if (DiskFolder().has(other)) {
                files.insert(level.parent_path() / other.filename());
            }
        }
    }
    return files;
}

std::set<fs::path> files_to_pack(const Library& library, const fs::path& source, Diagnostics& diagnostics) {
    const DiskFolder disk;
    if (disk.has(source)) {
        return needed_by(library, top_of_pack(source) / source.filename(), diagnostics);
    }
    Diagnostics limits;
    const fs::path old_label = label_file(pack_root(source, disk), disk);
    std::set<fs::path> files;
    for (const fs::path& file : disk.list(source, limits)) {
        if (file != old_label && !stays_out_of_packs(file.lexically_relative(source))) {
            files.insert(file);
        }
    }
    for (const Diagnostic& limit : limits.all()) {
        diagnostics.error(limit.file, limit.message);
    }
    return files;
}

} // namespace

fs::path top_of_pack(const fs::path& source) {
    const fs::path top = DiskFolder().has(source) ? source.parent_path() : (source / "").parent_path();
    return top.empty() ? "." : top;
}

std::string usual_pack_name(const fs::path& source) {
    const DiskFolder disk;
    std::vector<fs::path> lists = disk.has(source) ? std::vector{source} : files_under(source);
    std::erase_if(lists, [&](const fs::path& file) {
        return stays_out_of_packs(file.lexically_relative(source)) || !is_campaign(file, disk);
    });
    Diagnostics told_when_checked;
    const auto campaign = lists.size() == 1 ? read_campaign(lists[0], told_when_checked) : std::nullopt;
    std::error_code ignored;
    const fs::path whole = (fs::absolute(source, ignored) / "").lexically_normal().parent_path();
    const fs::path own_name = disk.has(source) ? whole.stem() : whole.filename();
    const std::string name =
        campaign && !campaign->name.empty() ? campaign->name : as_utf8(own_name.string());
    return on_one_line(std::string(first_characters(name, label_keys.front().longest)));
}

std::optional<std::string> zip_as_pack(const Library& library, const fs::path& source, PackLabel label,
                                       Diagnostics& diagnostics) {
    if (const std::string why = why_not_to_pack(library, source); !why.empty()) {
        diagnostics.error(source.string(), why);
        return std::nullopt;
    }
    const int errors_before = diagnostics.error_count();
    const fs::path top = top_of_pack(source);
    const DiskFolder disk(top, {});
    std::vector<SourceFile> files;
    for (const fs::path& file : files_to_pack(library, source, diagnostics)) {
        const std::string name = file.lexically_relative(top).generic_string();
        if (as_utf8(name) != name || name.find('\\') != std::string::npos) {
            diagnostics.error(file.string(),
                              "a name in a pack must be UTF-8, with no backslash; rename this");
        } else if (std::optional<std::string> bytes = disk.read(file, diagnostics, largest_recording)) {
            files.push_back({name, std::move(*bytes)});
        }
    }
    label.name = trimmed(label.name).empty() ? usual_pack_name(source) : label.name;
    const bool is_taken = std::ranges::count(files, label_names[0], [](const SourceFile& file) {
                              return lower_case(file.name);
                          }) > 0;
    files.push_back({std::string(label_names[is_taken ? 1 : 0]), label_as_toml(label)});
    std::ranges::sort(files, {}, &SourceFile::name);
    return diagnostics.error_count() == errors_before ? zip_of(files, source.string(), diagnostics)
                                                      : std::nullopt;
}

} // namespace ib
