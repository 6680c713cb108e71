#include "rules/ai/tactics.hpp"

namespace ib::ai {
namespace {

/// It has a reason to keep driving, however good its shot.
bool must_keep_moving(const Crew& crew) {
    const Mind& mind = crew.mind;
    const Errand errand = mind.journey.errand;
    const MindTraits& traits = crew.traits();
    const bool on_errand =
        !mind.journey.route.finished() &&
        (errand == Errand::give_way || errand == Errand::retreat || errand == Errand::cover);
    const bool pressed = crew.now() < mind.manners.pressed_until && mind.senses.range > crew.stop_range() / 2;
    const bool crowded = mind.senses.in_sight && mind.senses.range < traits.keep_range;
    return crew.mobile() && (on_errand || pressed || crowded || mind.senses.friend_in_way ||
                             traits.movement != Movement::advance || crew.reckless());
}

Tactic best_tactic(const Crew& crew, const School& school) {
    const Senses& senses = crew.mind.senses;
    if (senses.has_shot) {
        if (must_keep_moving(crew)) {
            return Tactic::approach_shoot;
        }
        return crew.mind.close ? favoured(crew, school, Tactic::turn_shoot, Tactic::approach_shoot)
                               : favoured(crew, school, Tactic::approach_shoot, Tactic::turn_shoot);
    }
    switch (senses.awareness) {
    case Awareness::unaware: return Tactic::patrol;
    case Awareness::searching: return favoured(crew, school, Tactic::approach, Tactic::patrol);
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

void choose_tactic(Crew& crew, const School& school) {
    Mind& mind = crew.mind;
    mind.close = mind.senses.range <= crew.stop_range() + (mind.close ? crew.tuning().range_margin : 0);

    const Tactic best = best_tactic(crew, school);
    if (best != mind.tactic &&
        crew.elapsed(mind.tactic_since, shortest_stay_in(crew.tuning(), mind.tactic))) {
        mind.tactic = best;
        mind.tactic_since = crew.now();
    }
}

} // namespace ib::ai
