#include "rules/ai/deciding/deciding.hpp"

namespace ib::ai {
namespace {

enum class Verdict : std::uint8_t { open, success, failure };

Verdict verdict_on(const Agent& agent) {
    const Mind& mind = agent.mind;
    const Senses& senses = mind.senses;
    if (agent.tank.damage_dealt > mind.trial.damage_dealt) {
        return Verdict::success;
    }
    if (senses.just_hit) {
        return Verdict::failure;
    }
    const bool changed_now = senses.since == agent.now();
    switch (mind.tactic) {
    case Tactic::patrol:
        return changed_now && senses.awareness == Awareness::contact ? Verdict::success : Verdict::open;
    case Tactic::approach:
        if (senses.shot_since == agent.now()) {
            return Verdict::success;
        }
        return changed_now && senses.awareness == Awareness::unaware ? Verdict::failure : Verdict::open;
    default:
        return agent.elapsed(std::max(mind.trial.began, mind.tactic_since), agent.tuning().trial_time)
                   ? Verdict::failure
                   : Verdict::open;
    }
}

/// It has a reason to keep driving, however good its shot.
bool must_keep_moving(const Agent& agent) {
    const Mind& mind = agent.mind;
    const DrivingReason errand = mind.journey.errand;
    const MindTraits& traits = agent.traits();
    const bool on_errand = !mind.journey.route.finished() &&
                           (errand == DrivingReason::give_way || errand == DrivingReason::retreat ||
                            errand == DrivingReason::cover);
    const bool pressed =
        agent.now() < mind.traffic.pressed_until && mind.senses.range > agent.stop_range() / 2;
    const bool crowded = mind.senses.in_sight && mind.senses.range < traits.keep_range;
    return agent.mobile() && (on_errand || pressed || crowded || mind.senses.friend_in_way ||
                              traits.movement != Movement::advance || agent.reckless() || agent.presses_in());
}

/// The usual tactic, unless the other has proved much the better.
Tactic favoured(const Agent& agent, const Learning& learning, Tactic usual, Tactic other) {
    return learning.weight_of(other) > learning.weight_of(usual) * agent.tuning().habit ? other : usual;
}

Tactic best_tactic(const Agent& agent, const Learning& learning) {
    const Senses& senses = agent.mind.senses;
    if (senses.has_shot) {
        if (must_keep_moving(agent)) {
            return Tactic::approach_shoot;
        }
        return agent.mind.close ? favoured(agent, learning, Tactic::turn_shoot, Tactic::approach_shoot)
                                : favoured(agent, learning, Tactic::approach_shoot, Tactic::turn_shoot);
    }
    switch (senses.awareness) {
    case Awareness::unaware: return Tactic::patrol;
    case Awareness::searching: return favoured(agent, learning, Tactic::approach, Tactic::patrol);
    default: return Tactic::approach;
    }
}

Seconds shortest_stay_in(const MindTuning& tuning, Tactic tactic) {
    switch (tactic) {
    case Tactic::patrol: return 0;
    case Tactic::turn_shoot: return tuning.shortest_stand;
    default: return tuning.shortest_stay;
    }
}

} // namespace

void learn(Agent& agent, Learning& learning) {
    const Verdict verdict = agent.world.difficulty.learning ? verdict_on(agent) : Verdict::open;
    if (verdict == Verdict::open) {
        return;
    }
    const MindTuning& tuning = agent.tuning();
    float& weight = learning.weights[static_cast<std::size_t>(agent.mind.tactic)];
    weight += verdict == Verdict::success ? tuning.success_gain : -tuning.failure_loss;
    weight = std::clamp(weight, tuning.least_weight, 1.0F);
    agent.mind.trial = {agent.now(), agent.tank.damage_dealt};
}

void choose_tactic(Agent& agent, const Learning& learning) {
    Mind& mind = agent.mind;
    mind.close = mind.senses.range <= agent.stop_range() + (mind.close ? agent.tuning().range_margin : 0);

    const Tactic best = best_tactic(agent, learning);
    if (best != mind.tactic &&
        agent.elapsed(mind.tactic_since, shortest_stay_in(agent.tuning(), mind.tactic))) {
        mind.tactic = best;
        mind.tactic_since = agent.now();
    }
}

} // namespace ib::ai
