#pragma once

#include "base/core/names.hpp"
#include "base/core/vec2.hpp"
#include "base/protocol/terms.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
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

/// One seat's upgrades and offer, as in `Standing`.
struct Hand {
    std::vector<UpgradeState> upgrades;
    std::vector<UpgradeState> offer;
};

/// How a survival run stands. The players share one score, and each has upgrades of their own.
struct Standing {
    int score = 0;
    int multiplier = 1;
    float combo_meter = 0; ///< runs down from 1; at 0 the multiplier falls
    int best_multiplier = 1;
    int kills = 0;

    std::vector<UpgradeState> upgrades; ///< the first seat's, in the order in which they were first taken
    /// To the first seat, until its `Command::choice` takes one.
    std::vector<UpgradeState> offer;
    std::vector<Award> awards;     ///< this tick's only
    std::vector<Hand> later_hands; ///< from the second seat on
    /// Whole seconds, from when one player has chosen, until the rest are given their first card.
    std::optional<int> choice_ends_in;

    const std::vector<UpgradeState>& upgrades_of(Seat seat) const {
        return seat > 0 && seat <= later_hands.size() ? later_hands[seat - 1].upgrades : upgrades;
    }
    /// Empty once that seat has chosen.
    const std::vector<UpgradeState>& offer_to(Seat seat) const {
        return seat > 0 && seat <= later_hands.size() ? later_hands[seat - 1].offer : offer;
    }
    /// The next wave is waiting for some seat's choice.
    bool choosing() const {
        return !offer.empty() ||
               std::ranges::any_of(later_hands, [](const Hand& hand) { return !hand.offer.empty(); });
    }
};

} // namespace ib
