#pragma once

#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"

#include <list>

namespace ib::survival {

inline constexpr std::size_t offer_size = 3;

/// What to offer one player, and what the upgrades taken have made of their tank.
class Upgrades {
public:
    explicit Upgrades(const std::vector<Upgrade>& upgrades) : available_(upgrades) {}

    /// Three that can still be taken, from different branches where it can. A tank at half health or
    /// less is always offered a repair, and a whole one never.
    std::vector<const Upgrade*> offer(const sim::Tank& player, int wave, Random random) const;
    void fit(sim::World& world, sim::Tank& player, const Upgrade& upgrade);

    int rank_of(const Upgrade& upgrade) const;
    const std::vector<UpgradeState>& taken() const { return taken_; }
    const Perks& perks() const { return perks_; }

private:
    const std::vector<Upgrade>& available_;
    std::vector<UpgradeState> taken_;
    Perks perks_;
    /// Each form that the tank has had, since a mine laid long ago still points at its weapon.
    std::list<TankKind> kinds_;
};

/// Fills every magazine, and the boost meter.
void rearm(sim::Tank& tank);

} // namespace ib::survival
