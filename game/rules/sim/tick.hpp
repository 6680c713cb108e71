#pragma once

#include "base/core/hasher.hpp"
#include "base/protocol/command.hpp"
#include "rules/sim/world.hpp"

#include <span>

namespace ib::sim {

/// Rules that a mode lays over a battle's own. It is bound like them: no clock, no input but commands, and
/// it removes nothing, but only lowers health and marks things spent.
class Referee {
public:
    virtual ~Referee() = default;

    /// At the end of each tick, for each of its events in turn, those that reacting posts included.
    virtual void react(World& world, const Event& event) = 0;
    /// After that, with the events still in the world.
    virtual void rule(World& world, std::span<const Command> seats) = 0;
    virtual void annotate(const World& world, Frame& frame) const = 0;
    virtual void add_state(Hasher& hasher) const = 0;
};

/// Runs the rules for one sixtieth of a second. `commands` has one for each of `world.tanks`, in order.
void run_tick(World& world, std::span<const Command> commands, Referee* referee = nullptr);

} // namespace ib::sim
