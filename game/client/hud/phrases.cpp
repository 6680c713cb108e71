#include "client/hud/phrases.hpp"

#include "base/core/text.hpp"
#include "records/speedrun/time.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace ib::client {
namespace {

/// "2P", or "1P + 2 bots". Empty for one seat.
std::string party_text(const career::Category& category, const ui::Words& words) {
    if (category.players == 1) {
        return "";
    }
    std::string people = words("party.people", {{"count", category.players - category.bots}});
    const std::string bots =
        words(category.bots == 1 ? "party.bot" : "party.bots", {{"count", category.bots}});
    if (category.bots == 0) {
        return people;
    }
    return category.has_a_person() ? people + " + " + bots : bots;
}

} // namespace

std::string difficulty_text(const career::Category& category, const ui::Words& words) {
    const std::string name = words.phrase_or("difficulty." + category.difficulty, category.difficulty);
    return category.assisted ? words("difficulty.assisted", {{"difficulty", name}}) : name;
}

std::string hull_text(const std::string& hull, const ui::Words& words) {
    return words.phrase_or("hull." + hull, hull);
}

std::string modifier_text(const std::string& modifier, const ui::Words& words) {
    return words.phrase_or("modifier." + modifier, modifier);
}

std::string loadout_text(const Loadout& loadout, const ui::Words& words) {
    const std::vector<std::string>& modifiers = loadout.modifiers;
    std::vector<std::string> parts{loadout.hull == standard_hull ? "" : hull_text(loadout.hull, words)};
    if (modifiers.size() + (parts.front().empty() ? 0 : 1) > 2) {
        parts.push_back(words("loadout.modifiers", {{"count", static_cast<int>(modifiers.size())}}));
    } else {
        for (const std::string& modifier : modifiers) {
            parts.push_back(modifier_text(modifier, words));
        }
    }
    return joined_by(" · ", std::move(parts));
}

std::string category_text(const career::Category& category, const ui::Words& words) {
    return joined_by(" · ", {difficulty_text(category, words), party_text(category, words), category.mod,
                             loadout_text(category.loadout, words)});
}

std::string remark_on(const career::Category& category, const ui::Words& words) {
    return category.marked() ? category_text(category, words) : loadout_text(category.loadout, words);
}

std::string percentage(float fraction) {
    return fmt::format("{:.0f}%", fraction * 100);
}

std::string trick_text(Trick trick, const ui::Words& words) {
    return words(fmt::format("trick.{}", name_of(trick)));
}

std::string angle_text(Degrees angle) {
    return fmt::format("{:.0f}°", std::floor(angle));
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

std::string clock_text(Ticks ticks) {
    return speedrun::time_text(speedrun::time_of(ticks));
}

std::string whole_clock_text(Ticks ticks) {
    return speedrun::time_text(speedrun::time_of(ticks), ticks % ticks_per_second == 0 ? 0 : 3);
}

std::string gap_text(Ticks ticks) {
    const std::string_view sign = ticks < 0 ? "−" : "+";
    return fmt::format("{}{:.2f}", ticks == 0 ? "±" : sign, to_seconds(std::abs(ticks)));
}

std::string goal_text(Goal goal, std::string_view own_words, const ui::Words& words) {
    return own_words.empty() ? words(fmt::format("goal.{}", name_of(goal))) : words.level_text(own_words);
}

} // namespace ib::client
