#include "content/library/campaign.hpp"

#include "base/core/text.hpp"
#include "content/formats/data_file.hpp"
#include "content/kinds/rules.hpp"

#include <algorithm>

namespace ib {
namespace {

/// Empty if the level can join the campaign.
std::string objection_to(const CampaignLevel& level, const Campaign& campaign, const Folder& folder) {
    if (std::filesystem::path(level.id).has_root_path() || level.id.starts_with("../")) {
        return " is outside the folder that holds this list; move it inside";
    }
    if (!folder.has(level.file)) {
        return " does not exist; give its path from the folder that holds this list";
    }
    const bool listed = std::ranges::count(campaign.levels, level.id, &CampaignLevel::id) > 0;
    return listed ? " is listed twice; keep one" : "";
}

void read_world(DataTable& table, const std::filesystem::path& list, const Folder& folder,
                Campaign& campaign) {
    CampaignWorld world{.first = campaign.levels.size()};
    table.require("name");
    table.text("name", world.name);
    std::size_t look = 0;
    table.one_of("look", look, world_names);
    world.look = world_names[look];

    std::vector<std::string> paths;
    table.texts("levels", paths);
    if (paths.empty()) {
        table.error("levels", "a world needs 'levels': a list of at least one file");
    }
    for (std::string& path : paths) {
        std::replace(path.begin(), path.end(), '\\', '/');
        const std::string id = std::filesystem::path(path).lexically_normal().generic_string();
        const CampaignLevel level{id, list.parent_path() / id, campaign.worlds.size()};
        if (const std::string objection = objection_to(level, campaign, folder); !objection.empty()) {
            table.error("levels", in_quotes(path) + objection);
        }
        campaign.levels.push_back(level);
    }
    world.count = paths.size();
    campaign.worlds.push_back(std::move(world));
}

} // namespace

std::optional<Campaign> read_campaign(const std::filesystem::path& path, Diagnostics& diagnostics,
                                      const Folder& folder) {
    Campaign campaign;
    const auto read = [&](DataTable& file) {
        file.text("name", campaign.name);
        file.each_in_list("world", [&](DataTable& table) { read_world(table, path, folder, campaign); });
        if (campaign.worlds.empty()) {
            file.error("world", "a campaign needs at least one [[world]]");
        }
    };
    const std::optional<std::string> bytes = folder.read_text(path, diagnostics);
    const bool good =
        bytes && parse_data(*bytes, path.string(), formats::campaign, diagnostics, read) == ReadResult::good;
    return good ? std::optional(std::move(campaign)) : std::nullopt;
}

std::optional<std::size_t> find_level(const Campaign& campaign, const std::filesystem::path& file) {
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        if (std::error_code ignored;
            std::filesystem::equivalent(campaign.levels[index].file, file, ignored)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace ib
