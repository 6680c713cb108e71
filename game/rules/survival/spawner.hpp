#pragma once

#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"

#include <list>

namespace ib::survival {

/// Puts things on the field of an endless battle, and clears them away again.
class Spawner {
public:
    Spawner(const WavePlan& plan, Random random) : plan_(plan), random_(random) {}

    /// Calls in tanks side by side, well away from the players. One that finds no room stays away.
    void land(sim::World& world, const std::vector<std::string>& kinds);
    /// Away from the players, so that it is worth a drive.
    void drop(sim::World& world, std::string_view pickup);
    /// Puts back the arena's barrels and crates that have gone.
    static void restock(sim::World& world);

    /// Call each tick. It holds back a landing that a player has driven under, and bounds the litter.
    void tend(sim::World& world);

    const Random& random() const { return random_; }

private:
    const WavePlan& plan_;
    Random random_;
    std::list<EnemyPlacement> placements_; ///< a list, since tanks point into it
};

} // namespace ib::survival
