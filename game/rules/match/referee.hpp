#pragma once

#include "base/core/hasher.hpp"
#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"

namespace ib::sim {
struct World;
}

namespace ib::match {

/// Rules that a mode lays over a battle's own. It is bound like them: no clock, and no input but commands.
class Referee {
public:
    Referee() = default;
    virtual ~Referee() = default;
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// After each tick, with that tick's events still in the world.
    virtual void rule(sim::World& world, const Command& player) = 0;
    virtual void annotate(const sim::World& world, Frame& frame) const = 0;
    virtual void add_state(Hasher& hasher) const = 0;
};

} // namespace ib::match
