#pragma once

#include "records/speedrun/attempt.hpp"

namespace ib::speedrun {

/// Two worlds, of two levels and of one.
inline std::vector<Course> small_courses() {
    const Campaign campaign{.worlds = {{"Sand", "desert", 0, 2}, {"Ice", "glacier", 2, 1}},
                            .levels = {{"a.toml"}, {"b.toml"}, {"c.toml", {}, 1}}};
    return courses_of(campaign, std::vector<std::string>{"Salt & <Pepper>", "沙漠之门", "Last"});
}

inline Course three_levels() {
    return small_courses().front();
}

/// Wins a battle of each length in turn.
inline Attempt attempt_of(std::initializer_list<Ticks> battles,
                          Splits to_beat = blank_splits(three_levels(), {})) {
    Attempt attempt(std::move(to_beat));
    for (const Ticks ticks : battles) {
        attempt.set_battle_time(ticks);
        attempt.set_real_time(time_of(2 * attempt.time()));
        attempt.win_battle();
    }
    return attempt;
}

} // namespace ib::speedrun
