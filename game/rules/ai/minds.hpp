#pragma once

#include "base/core/hasher.hpp"
#include "base/protocol/insight.hpp"
#include "rules/ai/driving/neighbours.hpp"
#include "rules/ai/driving/roads.hpp"
#include "rules/ai/learning.hpp"
#include "rules/ai/mind.hpp"

#include <span>
#include <vector>

namespace ib::ai {

/// Every enemy's mind. They read the world and give commands, as a player does, and change nothing else.
class Minds {
public:
    Minds(const sim::World& world, Random random);
    Minds(const Minds&) = delete;
    Minds& operator=(const Minds&) = delete;

    /// Fills in each enemy's command for the next tick. `commands` is parallel to the world's tanks.
    void think(const sim::World& world, std::span<Command> commands);

    /// Adds what only minds know: states, marks and `noticed` events.
    void annotate(Frame& frame) const;
    /// For the debug overlay: one for each living enemy that has begun to think, in rising order of id.
    std::vector<Insight> insights(const sim::World& world) const;
    void add_state(Hasher& hasher) const;

private:
    void muster(const sim::World& world);
    void enrol(Mind& mind, const TankKind& kind);
    void decide(Crew& crew);
    Command act(Crew& crew);

    Random random_;
    Roads roads_;
    Neighbours neighbours_;
    /// Parallel to the world's tanks as of the last thought. Those of the player's side lie idle.
    std::vector<Mind> minds_;
    std::vector<School> schools_;
    Ticks now_ = 0;
    Ticks noticed_ticks_;
};

} // namespace ib::ai
