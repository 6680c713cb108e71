#include "rules/ai/manoeuvres/escorting.hpp"

#include "rules/ai/driving/driver.hpp"

namespace ib::ai {
namespace {

/// The nearest fighting friend; for a mender, any who is hurt comes first.
const sim::Tank* ward_of(const Crew& crew) {
    const float reach = crew.tuning().escort_range;
    const sim::Tank* ward = nullptr;
    float least = 0;
    for (const sim::Tank& other : crew.world.tanks) {
        if (other.team != crew.tank.team || other.id == crew.tank.id || other.is_part()) {
            continue;
        }
        const bool needy = crew.tank.kind->repair.amount > 0 && wounds_of(other) > 0;
        const bool worth_guarding = other.kind->mind.movement == Movement::advance &&
                                    (!other.kind->mind.ignores_player || other.marked());
        const float range = distance(crew.tank.position, other.position);
        const float score = range - (needy ? reach : 0);
        if (range <= reach && (needy || worth_guarding) && (ward == nullptr || score < least)) {
            ward = &other;
            least = score;
        }
    }
    return ward;
}

} // namespace

bool escort(Crew& crew) {
    const sim::Tank* ward = crew.traits().movement == Movement::escort ? ward_of(crew) : nullptr;
    if (ward == nullptr) {
        return false;
    }
    const float gap = ward->radius() + crew.tank.radius() + crew.tuning().escort_gap;
    const Vec2 lee = ward->position + normalized(ward->position - crew.mind.senses.last_known) * gap;
    const auto wall = crew.world.terrain.cast(ward->position, lee);
    const Vec2 station = wall ? wall->point : lee;
    if (crew.mind.journey.route.finished() &&
        distance(crew.tank.position, station) < crew.tuning().escort_slack &&
        crew.world.terrain.clear_between(crew.tank.position, ward->position)) {
        halt(crew, Errand::escort);
        return true;
    }
    return travel(crew, Errand::escort, station);
}

} // namespace ib::ai
