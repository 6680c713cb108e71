#include "rules/ai/learning.hpp"

namespace ib::ai {
namespace {

enum class Verdict : std::uint8_t { open, success, failure };

Verdict verdict_on(const Crew& crew) {
    const Mind& mind = crew.mind;
    const Senses& senses = mind.senses;
    if (crew.tank.damage_dealt > mind.trial.damage_dealt) {
        return Verdict::success;
    }
    if (senses.just_hit) {
        return Verdict::failure;
    }
    const bool changed_now = senses.since == crew.now();
    switch (mind.tactic) {
    case Tactic::patrol:
        return changed_now && senses.awareness == Awareness::contact ? Verdict::success : Verdict::open;
    case Tactic::approach:
        if (senses.shot_since == crew.now()) {
            return Verdict::success;
        }
        return changed_now && senses.awareness == Awareness::unaware ? Verdict::failure : Verdict::open;
    default:
        return crew.elapsed(std::max(mind.trial.began, mind.tactic_since), crew.tuning().trial_time)
                   ? Verdict::failure
                   : Verdict::open;
    }
}

} // namespace

void learn(Crew& crew, School& school) {
    const Verdict verdict = crew.world.difficulty.learning ? verdict_on(crew) : Verdict::open;
    if (verdict == Verdict::open) {
        return;
    }
    const MindTuning& tuning = crew.tuning();
    float& weight = school.weights[static_cast<std::size_t>(crew.mind.tactic)];
    weight += verdict == Verdict::success ? tuning.success_gain : -tuning.failure_loss;
    weight = std::clamp(weight, tuning.least_weight, 1.0F);
    crew.mind.trial = {crew.now(), crew.tank.damage_dealt};
}

Tactic favoured(const Crew& crew, const School& school, Tactic usual, Tactic other) {
    return school.weight_of(other) > school.weight_of(usual) * crew.tuning().habit ? other : usual;
}

} // namespace ib::ai
