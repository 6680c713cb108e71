#pragma once

#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"

#include <list>

namespace ib::survival {

inline constexpr std::size_t offer_size = 3;

/// The player's upgrades: what to offer, and what those taken have made of the tank.
class Garage {
public:
    explicit Garage(const std::vector<Upgrade>& upgrades) : upgrades_(upgrades) {}

    /// Three that can still be taken, from different branches where it can. A tank at half health or
    /// less is always offered a repair, and a whole one never.
    std::vector<const Upgrade*> offer(const sim::Tank& player, int wave, Random random) const;
    void fit(sim::World& world, const Upgrade& upgrade);

    int rank_of(const Upgrade& upgrade) const;
    const std::vector<UpgradeState>& taken() const { return taken_; }
    const Perks& perks() const { return perks_; }

private:
    void refit(sim::Tank& player, const std::vector<Tweak>& tweaks);

    const std::vector<Upgrade>& upgrades_;
    std::vector<UpgradeState> taken_;
    Perks perks_;
    /// Each form that the tank has had, since a mine laid long ago still points at its weapon.
    std::list<TankKind> kinds_;
};

/// Fills every magazine, and the boost meter.
void rearm(sim::Tank& tank);

} // namespace ib::survival
