#pragma once

#include "core/hasher.hpp"
#include "sim/world.hpp"

#include <span>

namespace ib::ai {

/// The crews of all enemy tanks.
class Minds {
public:
    Minds(const sim::World& world, Random random);

    /// Fills in the command of each enemy. `commands` has one for each of `world.tanks`, in order.
    void think(const sim::World& world, std::span<Command> commands);
    /// Adds each enemy's tactic and mark.
    void annotate(Frame& frame) const;
    void add_state(Hasher& hasher) const;

private:
    Random random_;
};

} // namespace ib::ai
