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

void describe(Fields& fields, Odds& odds) {
    fields.number("numbers", odds.numbers, {1, 8});
    fields.number("health", odds.health, {1, 8});
    fields.number("boss_health", odds.boss_health, {1, 8});
    fields.number("fire_rate", odds.fire_rate, {0.25F, 4});
    fields.number("shot_speed", odds.shot_speed, {0.5F, 2});
    fields.number("ally_health", odds.ally_health, {0.25F, 8});
}

void describe(Fields& fields, TogetherTuning& tuning) {
    fields.number("revive_time", tuning.revive_time, {0, 600});
    fields.number("revive_range", tuning.revive_range, {0, 1000});
    fields.number("revive_health", tuning.revive_health, {0, 1});
    fields.number("revive_shield", tuning.revive_shield, {0, 600});
    fields.number("regroup_time", tuning.regroup_time, {0, 600});
    fields.flag("shared_locks", tuning.shared_locks);
    fields.number("friendly_push", tuning.friendly_push, {0, 10});
    fields.number("threat_pull", tuning.threat_pull, {0, 1000});
    fields.number("threat_time", tuning.threat_time, {0.1F, 600});
    fields.number("loyalty", tuning.loyalty, {0, 1000});
    fields.table("two", tuning.odds[1]);
    fields.table("three", tuning.odds[2]);
    fields.table("four", tuning.odds[3]);
}

void describe(Fields& fields, ClosingTuning& tuning) {
    fields.text("terrain", tuning.terrain);
    fields.number("after", tuning.after, {0, 3600});
    fields.number("every", tuning.every, {0.1F, 600});
    fields.number("warning", tuning.warning, {0, 60});
    fields.integer("rings", tuning.rings, {0, 64});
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
    fields.table("together", tuning.together);
    fields.table("closing", tuning.closing);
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
