#pragma once

#include "support/tour.hpp"

// What several tours set their scenes with.

namespace ib::test {

inline constexpr std::string_view crowded_hud = R"(
name = "A level whose maker could not think of a shorter name for it than this one, 也没有中文名"
map = '''
##############################################
#............................................#
#.PSRW......................................g#
#............................................#
#............................................#
#............................................#
#............................................#
#............................................#
##############################################
'''
player = { health = 9 }
medals = { gold = 30, silver = 40, bronze = 60 }
enemy = [{ kind = "colossus", at = [24, 2] }, { kind = "carrier", at = [13, 6], alert = true }]
wave = [{ after = 2, enemies = [{ kind = "drone", at = [9, 6] }] }, { after = 99, enemies = [{ kind = "drone", at = [9, 6] }] }]
hint = [{ text = "Aim above the wall and hold {missile}. Let go when the arc ends on the target", until = "mine" }]
)";

inline void win_levels(Sitting& sitting, std::size_t count) {
    for (std::size_t index = 0; index < std::min(count, sitting.data().campaign.levels.size()); ++index) {
        for (const career::Category& category : {career::Category{}, {"custom", true}}) {
            sitting.app().career.win_campaign_level(sitting.data().campaign.levels[index], category,
                                                    1700 + static_cast<Ticks>(index) * 431, {30, 45, 60});
        }
    }
    sitting.hear_the_news();
}

} // namespace ib::test
