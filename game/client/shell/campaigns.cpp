#include "client/shell/campaigns.hpp"

#include <algorithm>
#include <ranges>

namespace ib::client {
namespace {

std::shared_ptr<GameData> with_list(const Library& library, const GameData& first,
                                    const std::filesystem::path& list, Diagnostics& mistakes) {
    std::optional<LoadedCampaign> loaded = library.campaign(list, first, mistakes);
    if (!loaded) {
        return nullptr;
    }
    auto data = std::make_shared<GameData>(first);
    static_cast<LoadedCampaign&>(*data) = std::move(*loaded);
    data->levels.clear();
    return data;
}

} // namespace

Campaigns read_campaigns(const Library& library, const std::shared_ptr<GameData>& first,
                         Diagnostics& mistakes) {
    Campaigns campaigns{first};
    for (const std::filesystem::path& path : library.own_campaigns()) {
        if (auto later = path.empty() ? nullptr : with_list(library, *first, path, mistakes)) {
            campaigns.push_back(std::move(later));
        }
    }
    return campaigns;
}

std::shared_ptr<GameData> read_puzzles(const Library& library, const GameData& first, Diagnostics& mistakes) {
    const std::filesystem::path list = library.own_puzzles();
    return DiskFolder().has(list) ? with_list(library, first, list, mistakes) : nullptr;
}

std::shared_ptr<GameData> campaign_in_hand(const Campaigns& campaigns, const career::Progress& progress) {
    Campaigns unfinished = campaigns;
    std::erase_if(unfinished, [&](const std::shared_ptr<GameData>& data) {
        return !career::is_open(progress, data->campaign) || !career::next_level(progress, data->campaign);
    });
    if (unfinished.size() < 2) {
        return unfinished.empty() ? campaigns.front() : unfinished.front();
    }
    for (const career::NameSet::Entry& won : progress.levels_won.entries | std::views::reverse) {
        for (const std::shared_ptr<GameData>& data : unfinished) {
            if (std::ranges::count(data->campaign.levels, won.name, &CampaignLevel::id) > 0) {
                return data;
            }
        }
    }
    return unfinished.front();
}

std::string campaign_title(const std::string& name, const ui::Words& words) {
    return name.empty() ? words("mode.campaign") : words.level_text(name);
}

} // namespace ib::client
