#include "client/screens/common/phrases.hpp"

#include <fmt/core.h>

namespace ib::screens {

std::string category_text(const career::Category& category, const ui::Words& words) {
    const std::string name = words.phrase_or("difficulty." + category.difficulty, category.difficulty);
    return category.assisted ? words("difficulty.assisted", {{"difficulty", name}}) : name;
}

std::string level_number(const career::Campaign& campaign, std::size_t level) {
    const std::size_t world = campaign.levels[level].world;
    return fmt::format("{}-{}", world + 1, level - campaign.worlds[world].first + 1);
}

std::string percentage(float fraction) {
    return fmt::format("{:.0f}%", fraction * 100);
}

std::string medal_icon(career::Medal medal) {
    return fmt::format("ui/medal_{}", name_of(medal));
}

std::vector<std::pair<career::Medal, Ticks>> medal_times(const Medals& medals) {
    using career::Medal;
    std::vector<std::pair<Medal, Ticks>> times{{Medal::gold, to_ticks(medals.gold)},
                                               {Medal::silver, to_ticks(medals.silver)},
                                               {Medal::bronze, to_ticks(medals.bronze)}};
    std::erase_if(times, [](const auto& time) { return time.second == 0; });
    return times;
}

} // namespace ib::screens
