#include "rules/ai/deciding/deciding.hpp"

// Each manoeuvre is sound alone, but two can undo each other for ever, and a shot that looks clear can clip
// the same corner every time. A target that moves breaks such a loop. For one that does not, the tank must.

namespace ib::ai {
namespace {

/// A target that keeps within this many tiles of one spot is sitting still.
constexpr float sitting_room = 2;
/// Below this share of its speed, a tank is not getting anywhere.
constexpr float crawl = 0.25F;

/// The drive to a fight is no waste of time, however long it is.
bool is_on_its_way(const Agent& agent) {
    const DrivingReason errand = agent.mind.journey.errand;
    return !agent.mind.senses.has_shot &&
           (errand == DrivingReason::chase || errand == DrivingReason::flank ||
            errand == DrivingReason::escort) &&
           length(agent.tank.velocity) > crawl * sim::top_speed(agent.world, agent.tank);
}

/// Shelling the base's wall is of use, and so is guarding a friend from a target who is firing.
bool is_of_use(const Agent& agent) {
    return (agent.mind.senses.breaching && is_reloading(agent.tank)) ||
           (agent.traits().movement == Movement::escort && is_reloading(agent.target()));
}

} // namespace

void watch_for_stalemate(Agent& agent) {
    Stalemate& stalemate = agent.mind.stalemate;
    const sim::Tank& target = agent.target();
    const Ticks thought = to_ticks(agent.tuning().think_interval);
    if (agent.mind.senses.awareness != Awareness::contact ||
        distance(target.position, stalemate.spot) > sitting_room) {
        stalemate.spot = target.position;
        stalemate.wasted = 0;
        return;
    }
    if (agent.now() - target.last_hit <= thought || is_of_use(agent)) {
        stalemate.wasted = 0;
    } else if (!is_on_its_way(agent)) {
        stalemate.wasted += thought;
    }
    if (agent.presses_in() || agent.single_minded()) {
        agent.keep_single_minded(thought + 1);
    }
}

} // namespace ib::ai
