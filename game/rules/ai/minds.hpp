#pragma once

#include "base/core/hasher.hpp"
#include "base/protocol/mind_report.hpp"
#include "rules/ai/agent.hpp"
#include "rules/ai/driving/neighbours.hpp"
#include "rules/ai/mind.hpp"
#include "rules/ai/pathfinder.hpp"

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
    std::vector<MindReport> insights(const sim::World& world) const;
    void add_state(Hasher& hasher) const;

    /// Every mind and what its kind has learnt, for comparing two battles.
    std::span<const Mind> all() const { return minds_; }
    std::span<const Learning> learning() const { return learning_; }

private:
    void match_minds_to_tanks(const sim::World& world);
    void adopt_kind(Mind& mind, const TankKind& kind);
    void decide(Agent& agent);
    Command act(Agent& agent);

    Random random_;
    Pathfinder paths_;
    Neighbours neighbours_;
    /// Parallel to the world's tanks as of the last thought. Those of the friendly side lie idle.
    std::vector<Mind> minds_;
    std::vector<Learning> learning_;
    Ticks now_ = 0;
    Ticks noticed_ticks_;
};

} // namespace ib::ai
