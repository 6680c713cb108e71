#include "records/career/progress.hpp"

#include <algorithm>

namespace ib::career {

bool NameSet::contains(std::string_view name) const {
    return std::any_of(entries_.begin(), entries_.end(),
                       [&](const Entry& entry) { return entry.name == name; });
}

void NameSet::add(const std::string& name) {
    if (!contains(name)) {
        entries_.push_back({name});
    }
}

void NameSet::describe_as(Fields& fields, std::string_view key) {
    fields.list(key, entries_);
}

void describe(Fields& fields, Progress& progress) {
    progress.levels_won.describe_as(fields, "level_won");
    progress.enemies_met.describe_as(fields, "enemy_met");
    progress.weapons_met.describe_as(fields, "weapon_met");
}

bool is_unlocked(const Progress& progress, const Campaign& campaign, std::size_t level) {
    const auto is_won = [&](const CampaignLevel& entry) { return progress.levels_won.contains(entry.id); };
    return level < campaign.levels.size() &&
           (level == 0 || std::any_of(campaign.levels.begin() + static_cast<std::ptrdiff_t>(level) - 1,
                                      campaign.levels.end(), is_won));
}

std::optional<std::size_t> next_level(const Progress& progress, const Campaign& campaign) {
    for (std::size_t index = 0; index < campaign.levels.size(); ++index) {
        if (!progress.levels_won.contains(campaign.levels[index].id)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace ib::career
