#pragma once

#include "records/career/rewards.hpp"
#include "rules/match/match.hpp"

namespace ib::results {

/// Why a battle earns less than it might. Each bars all that the one before it does.
enum class Bar : std::uint8_t {
    none,
    custom,    ///< the player's own difficulty: no feats
    assisted,  ///< a help that takes the danger or the cost away: only the medal's star
    modified,  ///< modifiers: no stars, and only the feats that ask for them
    unearned,  ///< a hull or a modifier that is not open yet: nothing
    unofficial ///< a mod, a maker's level, a test, practice or several seats: nothing
};
constexpr auto names_of(Bar /*tag*/) {
    return name_list("none", "custom", "assisted", "modified", "unearned", "unofficial");
}

/// What a battle is played as.
struct Occasion {
    career::Mode mode = career::Mode::campaign;
    std::string level; ///< its `LoadedLevel::id`; empty in survival
    /// False for a mod, a maker's level, an edited file, a test or practice.
    bool official = true;
};

/// What a result screen has to pay out.
struct Payout {
    Bar bar = Bar::unofficial;
    career::LevelAwards before; ///< on this level
    career::LevelAwards after;
    int stars_before = 0; ///< in all
    int stars_after = 0;
    std::vector<std::string> feats; ///< that are new with this battle
};

/// Watches one try at one battle for all that it earns. The rewards must outlive it.
class Earnings {
public:
    Earnings(career::Rewards& rewards, Occasion occasion, const match::Setup& setup,
             const career::Settings& settings);

    /// Call it after each tick, up to the outcome's. Returns the feats that this one has earned.
    std::vector<std::string> advance(const match::Match& battle, bool overlay_used);
    /// Saves what has been earned, as the battle ends or is given up. It pays only once. Returns the feats
    /// that `advance` has not.
    std::vector<std::string> settle(const match::Match& battle);

    /// Whole only once it is settled.
    const Payout& payout() const { return payout_; }

private:
    struct Watched {
        const career::FeatKind* feat = nullptr;
        sim::ChallengeRecord record;
    };

    bool is_on_offer(const career::FeatKind& feat, const match::Setup& setup) const;
    career::LevelAwards awards_of(const match::Match& battle) const;

    career::Rewards* rewards_;
    Occasion occasion_;
    std::vector<Watched> watched_;
    Payout payout_;
    bool helped_ = false; ///< by what takes the danger or the cost away
    bool settled_ = false;
};

} // namespace ib::results
