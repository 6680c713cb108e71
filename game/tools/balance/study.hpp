#pragma once

#include "tools/balance/trial.hpp"

#include <functional>

namespace ib::balance {

/// An expert that has not won yet is given this many seeds in all.
inline constexpr int seeds_to_win = 20;

struct Plan {
    std::shared_ptr<const Rules> rules;
    std::vector<bot::Skill> skills;
    std::vector<Difficulty> difficulties;
    /// The one among them on which the novice and the handicaps are tried, and medals are set.
    std::string reference = "normal";
    std::uint64_t first_seed = 1;
    int seeds = 20;
    int handicap_seeds = 6;
};

struct DifficultyStudy {
    std::string name;
    Series expert;
    Series average;
    Series idle;
    bool expert_can_win = false; ///< within `seeds_to_win`
};

/// All that is measured of one level.
struct Study {
    std::string file;
    std::string world; ///< empty outside a campaign
    std::shared_ptr<const Level> level;

    std::vector<DifficultyStudy> difficulties;
    std::size_t reference_index = 0;
    Series novice;
    // The expert, under each handicap.
    Series stand_and_fire;
    Series no_missiles;
    Series missiles_only;

    const DifficultyStudy& reference() const { return difficulties[reference_index]; }
};

/// Fills in a study that so far has only its level. `on_series` is called before each series of battles.
void conduct(const Plan& plan, Study& study, const std::function<void()>& on_series);

} // namespace ib::balance
