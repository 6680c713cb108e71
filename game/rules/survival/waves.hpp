#pragma once

#include "rules/survival/plan.hpp"

// What each wave is made of. Waves count from 1.

namespace ib::survival {

struct WaveContents {
    /// In the order in which they land. A boss is a group of its own, and the first.
    std::vector<std::vector<std::string>> groups;
    std::string pickup; ///< empty for none
};

/// It depends on nothing that the players do. `numbers` is a factor on its budget, for several of them.
WaveContents contents_of_wave(const Plan& plan, std::uint64_t seed, int wave, float numbers = 1);

int budget_of(const WavePlan& plan, int wave);
bool is_boss_wave(const WavePlan& plan, int wave);
/// No further group lands if the field would then hold more enemies than this.
int crowd_of(const WavePlan& plan, int wave);
/// How many times quicker than usual that wave's enemies aim and reload. Shells gain its root.
float zeal_of(const WavePlan& plan, int wave);
/// What that wave's enemies have on top of their kind's health.
int extra_health_of(const WavePlan& plan, int wave);

} // namespace ib::survival
