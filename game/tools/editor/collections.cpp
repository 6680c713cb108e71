#include "tools/editor/collections.hpp"

#include "content/library/file_roles.hpp"
#include "content/library/homes.hpp"
#include "content/library/zip_folder.hpp"
#include "content/tiled/tiled.hpp"
#include "tools/editor/campaign_document.hpp"
#include "tools/editor/level_file.hpp"

#include <algorithm>
#include <set>

namespace ib::editor {
namespace {

namespace fs = std::filesystem;

/// An empty one if its list has a mistake.
Campaign campaign_at(const Library& library, const fs::path& list) {
    Diagnostics told_when_read;
    const auto folder = open_home(library, home_of(library, list), told_when_read);
    return (folder ? read_campaign(list, told_when_read, *folder, {}, EmptyWorlds::allowed) : std::nullopt)
        .value_or(Campaign{});
}

std::vector<fs::path> files_of(const Campaign& campaign) {
    std::vector<fs::path> files;
    std::ranges::transform(campaign.levels, std::back_inserter(files), &CampaignLevel::file);
    return files;
}

} // namespace

void sort_newest_first(std::vector<fs::path>& files) {
    std::multimap<fs::file_time_type, fs::path, std::greater<>> by_age;
    for (std::error_code missing; const fs::path& file : files) {
        by_age.emplace(fs::last_write_time(on_disk(file), missing), file);
    }
    std::ranges::transform(by_age, files.begin(), [](const auto& aged) { return aged.second; });
}

bool names_a_campaign(const Library& library, const fs::path& file) {
    Diagnostics told_when_read;
    const auto folder = file.empty() ? nullptr : open_home(library, home_of(library, file), told_when_read);
    return folder && is_campaign(file, *folder);
}

Cover cover_of(const Library& library, const fs::path& list) {
    Diagnostics told_when_opened;
    const auto folder = open_home(library, home_of(library, list), told_when_opened);
    const auto bytes = folder ? folder->read_text(list, told_when_opened) : std::nullopt;
    const auto document = bytes ? CampaignDocument::open(*bytes, "", told_when_opened) : std::nullopt;
    if (!document) {
        return {};
    }
    const auto levels = document->world_count() > 0 ? document->levels_of(0) : std::vector<std::string>();
    return {document->text({}, "name"), levels.empty() ? "" : list.parent_path() / levels.front()};
}

bool can_be_saved_over(const fs::path& file) {
    return zip_holding(file).empty() && !tiled::is_tiled_map(file);
}

std::vector<Collection> collections_in(const Library& library) {
    using enum Collection::Kind;
    Collection own{own_levels};
    Collection modded{in_mods};
    Collection campaigns{own_campaigns};
    std::set<fs::path> seen; // two campaigns may list one level
    for (const CustomEntry& entry : library.list_custom()) {
        std::vector<fs::path> files;
        if (entry.kind == CustomEntry::Kind::campaign) {
            campaigns.files.push_back(entry.file);
            files = files_of(campaign_at(library, entry.file));
        } else if (entry.kind == CustomEntry::Kind::level) {
            files = {entry.file};
        }
        std::ranges::copy_if(files, std::back_inserter((entry.mod.empty() ? own : modded).files),
                             [&](const fs::path& file) { return seen.insert(file).second; });
    }
    sort_newest_first(own.files);
    sort_newest_first(campaigns.files);
    // One that was never saved is there to be recovered.
    for (const UnsavedCopy& rescue : unsaved_copies(library.user_folder, Work::campaign)) {
        if (!DiskFolder().has(rescue.file) && seen.insert(rescue.file).second) {
            campaigns.files.insert(campaigns.files.begin(), rescue.file);
        }
    }

    std::vector<Collection> collections{own};
    std::vector<fs::path> lists = library.own_campaigns();
    lists.front() = library.own_campaign;
    lists.insert(lists.end(), {library.own_puzzles(), library.own_arenas()});
    for (const fs::path& list : lists) {
        if (const Campaign campaign = campaign_at(library, list); !campaign.levels.empty()) {
            collections.push_back({shipped, campaign.name, files_of(campaign)});
        }
    }
    collections.insert(collections.end(), {modded, campaigns});
    return collections;
}

} // namespace ib::editor
