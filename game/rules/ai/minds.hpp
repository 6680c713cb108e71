#pragma once

#include "base/core/hasher.hpp"
#include "base/protocol/mind_report.hpp"
#include "rules/ai/agent.hpp"
#include "rules/ai/driving/neighbours.hpp"
#include "rules/ai/driving/obstacles.hpp"
#include "rules/ai/mind.hpp"
#include "rules/ai/pathfinder.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ib::ai {

/// Enemies' and allies' minds. They read the world and give commands, as a player does, and change nothing
/// else.
class Minds {
public:
    Minds(const sim::World& world, Random random);
    Minds(const Minds&) = delete;
    Minds& operator=(const Minds&) = delete;

    /// Fills in each one's command for the next tick. `commands` is parallel to the world's tanks.
    void think(const sim::World& world, std::span<Command> commands);

    /// Adds what only minds know: states, marks and `noticed` events.
    void annotate(Frame& frame) const;
    /// For the debug overlay: one for each living tank that has begun to think, in rising order of id.
    std::vector<MindReport> insights(const sim::World& world) const;
    void add_state(Hasher& hasher) const;

    /// Every mind and what its kind has learnt, for comparing two battles.
    std::span<const Mind> all() const { return minds_; }
    std::span<const Learning> learning() const { return learning_; }

private:
    /// What the minds of one side share.
    struct Side {
        Side(const sim::World& world, Team team) : paths(world), neighbours(world, team) {}

        Pathfinder paths;
        Neighbours neighbours;
        std::vector<const sim::Tank*> quarries; ///< good for this tick only
    };

    Side& side_of(const sim::Tank& tank) { return tank.team == Team::enemy ? enemies_ : allies_.value(); }
    void survey(const sim::World& world);
    void match_minds_to_tanks(const sim::World& world);
    void adopt_kind(Mind& mind, const TankKind& kind);
    void decide(Agent& agent);
    Command act(Agent& agent);

    Random random_;
    Side enemies_;
    std::optional<Side> allies_; ///< from when there is one
    Obstacles obstacles_;
    /// Parallel to the world's tanks as of the last thought. Those of players and the base lie idle.
    std::vector<Mind> minds_;
    std::vector<Learning> learning_;
    Ticks now_ = 0;
    Ticks noticed_ticks_;
};

} // namespace ib::ai
