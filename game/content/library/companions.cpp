#include "content/library/companions.hpp"

#include "base/core/folders.hpp"
#include "base/core/text.hpp"
#include "content/library/campaign.hpp"
#include "content/library/file_roles.hpp"
#include "content/library/level_files.hpp"
#include "content/tiled/tiled.hpp"

#include <algorithm>

namespace ib {
namespace {

namespace fs = std::filesystem;

bool is_half_of_a_mod(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored) &&
           is_among(lower_case(path.filename().string()), name_list("data", "levels"));
}

bool is_for_a_tiled_map(const fs::path& file) {
    return is_among(file_ending(file), name_list(".tsx", ".tsj", ".tx", ".tj")) ||
           is_json_map_part(file, DiskFolder());
}

/// Such as a tileset, a picture or a note.
bool is_nothing_to_play(const fs::path& path) {
    std::error_code ignored;
    return !fs::is_directory(path, ignored) && !is_archive(path) && !looks_like_a_level(path, DiskFolder());
}

/// Those of `paths` that are its levels, or hold them. With a mistake in it, any may.
std::vector<fs::path> listed_by(const fs::path& list, std::span<const fs::path> paths) {
    Diagnostics told_when_played;
    const std::optional<Campaign> campaign =
        read_campaign(list, told_when_played, DiskFolder(), {}, EmptyWorlds::allowed);
    std::vector<fs::path> listed;
    std::ranges::copy_if(paths, std::back_inserter(listed), [&](const fs::path& path) {
        return !campaign || std::ranges::any_of(campaign->levels, [&](const CampaignLevel& level) {
            return branch_of(level.file, list.parent_path()) == path.filename();
        });
    });
    return listed;
}

} // namespace

Companions companions_among(std::span<const fs::path> paths) {
    const bool is_a_mod = std::ranges::any_of(paths, is_half_of_a_mod);
    const bool has_tileset = std::ranges::any_of(paths, is_for_a_tiled_map);
    std::vector<fs::path> needy;
    for (const fs::path& path : paths) {
        if (is_campaign(path, DiskFolder())) {
            needy.insert(needy.begin(), path);
            std::ranges::copy(listed_by(path, paths), std::back_inserter(needy));
        } else if (looks_like_a_level(path, DiskFolder()) &&
                   ((has_tileset && tiled::format_of(path) != tiled::LevelFormat::toml) ||
                    std::ranges::count(paths, fs::path(path).replace_extension(".txt")) > 0)) {
            needy.push_back(path);
        }
    }
    if (!is_a_mod && needy.empty()) {
        return {};
    }
    Companions found{.mod_name = needy.empty() ? "mod" : needy.front().stem(),
                     .within = is_a_mod ? "" : "levels"};
    std::ranges::copy_if(paths, std::back_inserter(found.members), [&](const fs::path& path) {
        return !is_archive(path) &&
               (is_a_mod || is_nothing_to_play(path) || std::ranges::count(needy, path) > 0);
    });
    return found;
}

} // namespace ib
