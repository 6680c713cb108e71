#include "content/kinds/rules.hpp"

#include "content/formats/fields.hpp"

namespace ib {

void describe(Fields& fields, TrickTuning& tuning) {
    fields.flag("enabled", tuning.enabled);
    fields.number("bend_angle", tuning.bend_angle, {0, 3600});
    fields.number("hairpin_angle", tuning.hairpin_angle, {0, 3600});
    fields.number("streak_time", tuning.streak_time, {0.1F, 600});
    fields.flag("returns_missile", tuning.returns_missile);
}

void describe(Fields& fields, BattleTuning& tuning) {
    fields.number("lock_min_range", tuning.lock_min_range, {0, 1000});
    fields.number("lock_max_range", tuning.lock_max_range, {1, 1000});
    fields.number("contact_range", tuning.contact_range, {1, 1000});
    fields.number("lock_tracking", tuning.lock_tracking, {0.1F, 60});
    fields.number("snap_radius", tuning.snap_radius, {0, 1000});
    fields.number("muzzle_reach", tuning.muzzle_reach, {0, 0.3F});
    fields.number("intercept_radius", tuning.intercept_radius, {0.01F, 2});
    fields.number("touch_radius", tuning.touch_radius, {0.01F, 0.5F});
    fields.number("rapid_fire", tuning.rapid_fire, {0.05F, 1});
    fields.number("flare_slant", tuning.flare_slant, {0, 180});
    fields.number("opening_grace", tuning.opening_grace, {0, 600});
    fields.number("arrival_time", tuning.arrival_time, {0.05F, 60});
    fields.number("aim_help_cone", tuning.aim_help_cone, {0, 90});
    fields.table("tricks", tuning.tricks);
    fields.table("darkness", tuning.darkness);
}

std::string standard_name(const Rules& rules, const Difficulty& difficulty) {
    const Difficulty* standard = find_named(rules.difficulties, difficulty.name);
    return standard != nullptr && *standard == difficulty ? difficulty.name : std::string(custom_difficulty);
}

std::vector<const TankKind*> phases_of(const Rules& rules, const TankKind& kind) {
    std::vector<const TankKind*> phases;
    for (const TankKind* phase = &kind; phase != nullptr;
         phase = find_named(rules.enemies, phase->next_phase)) {
        phases.push_back(phase);
    }
    return phases;
}

} // namespace ib
