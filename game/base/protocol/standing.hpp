#pragma once

#include "base/core/names.hpp"
#include "base/core/vec2.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ib {

enum class AwardReason : std::uint8_t { kill, wave, flawless_wave, bounty, trick };
constexpr auto names_of(AwardReason /*tag*/) {
    return name_list("kill", "wave", "flawless_wave", "bounty", "trick");
}

/// Points that have just been scored.
struct Award {
    AwardReason reason = AwardReason::kill;
    Vec2 at;
    int points = 0;     ///< with the multiplier counted in
    int multiplier = 1; ///< that was counted in
};

struct UpgradeState {
    std::string name;
    int rank = 0; ///< how many times it has been taken
};

/// How a survival run stands. All the players share one score and one set of upgrades.
struct Standing {
    int score = 0;
    int multiplier = 1;
    float combo_meter = 0; ///< runs down from 1; at 0 the multiplier falls
    int best_multiplier = 1;
    int kills = 0;

    std::vector<UpgradeState> upgrades; ///< in the order in which they were first taken
    /// While there are any, the next wave waits for any seat's `Command::choice`.
    std::vector<UpgradeState> offer;
    std::vector<Award> awards; ///< this tick's only
};

} // namespace ib
