#include "content/kinds/mind_traits.hpp"

#include "content/formats/fields.hpp"

namespace ib {

void describe(Fields& fields, MindTraits& traits) {
    fields.number("attack_range", traits.attack_range, {0, 1000});
    fields.number("awareness_range", traits.awareness_range, {0, 1000});
    fields.number("stop_share", traits.stop_share, {0, 1});
    fields.number("keep_range", traits.keep_range, {0, 1000});
    fields.flag("ignores_player", traits.ignores_player);
    fields.choice("idle", traits.idle);
    fields.number("patrol_pace", traits.patrol_pace, {0.05F, 1});
    fields.flag("loops_route", traits.loops_route);
    fields.number("sweep", traits.sweep, {0, 360});
    fields.choice("movement", traits.movement);
    fields.choice("wounded", traits.wounded);
    fields.flag("joins_squads", traits.joins_squads);
    fields.flag("bank_shots", traits.bank_shots);
    fields.number("aim_error", traits.aim_error, {0, 10});
    fields.number("leading", traits.leading, {0, 10});
}

void describe(Fields& fields, RangeBand& band) {
    fields.number("speed", band.speed, {0.05F, 1});
    fields.number("accuracy", band.accuracy, {0, 1});
}

void describe(Fields& fields, MindTuning& tuning) {
    fields.number("think_interval", tuning.think_interval, {0.02F, 5});
    fields.number("path_interval", tuning.path_interval, {0.02F, 10});
    fields.integer("search_budget", tuning.search_budget, {1, 100'000'000});
    fields.number("range_margin", tuning.range_margin, {0, 20});
    fields.number("shortest_stay", tuning.shortest_stay, {0, 60});
    fields.number("shortest_stand", tuning.shortest_stand, {0, 60});
    fields.number("pace_blend", tuning.pace_blend, {0.01F, 1000});
    fields.number("braking", tuning.braking, {0, 20});
    fields.number("memory", tuning.memory, {0, 600});
    fields.number("search_time", tuning.search_time, {0, 600});
    fields.number("search_pace", tuning.search_pace, {0.05F, 1});
    fields.number("noticed_time", tuning.noticed_time, {0, 60});
    fields.number("grudge", tuning.grudge, {0, 600});
    fields.number("raider_alarm", tuning.raider_alarm, {0, 1});
    fields.number("rampart_depth", tuning.rampart_depth, {0, 100});
    fields.number("bush_range", tuning.bush_range, {0, 1000});
    fields.number("fire_cone", tuning.fire_cone, {0.1F, 180});
    fields.number("dead_band", tuning.dead_band, {0, 45});
    fields.number("best_error", tuning.best_error, {0, 1});
    fields.table("far_band", tuning.far_band);
    fields.table("middle_band", tuning.middle_band);
    fields.table("near_band", tuning.near_band);
    fields.number("mine_spacing", tuning.mine_spacing, {0, 100});
    fields.number("flare_range", tuning.flare_range, {0, 100});
    fields.number("ram_commit", tuning.ram_commit, {0, 1});
    fields.number("closest_approach", tuning.closest_approach, {0, 20});
    fields.number("circle_stride", tuning.circle_stride, {0.5F, 20});
    fields.number("retreat_stride", tuning.retreat_stride, {1, 20});
    fields.number("wander_interval", tuning.wander_interval, {0.1F, 600});
    fields.number("wander_near", tuning.wander_near, {0, 100});
    fields.number("wander_far", tuning.wander_far, {0, 100});
    fields.number("roam_near", tuning.roam_near, {0, 1000});
    fields.number("roam_far", tuning.roam_far, {0, 1000});
    fields.number("roam_timeout", tuning.roam_timeout, {0.1F, 600});
    fields.number("roam_pause", tuning.roam_pause, {0, 600});
    fields.number("interest_chance", tuning.interest_chance, {0, 1});
    fields.number("look_ahead", tuning.look_ahead, {0, 4});
    fields.number("patience", tuning.patience, {0.1F, 60});
    fields.integer("squad_size", tuning.squad_size, {0, 8});
    fields.number("squad_spacing", tuning.squad_spacing, {0, 180});
    fields.number("squad_radius", tuning.squad_radius, {1, 100});
    fields.number("slot_share", tuning.slot_share, {0, 1});
    fields.number("nearest_slot", tuning.nearest_slot, {0, 100});
    fields.number("flank_time", tuning.flank_time, {0, 60});
    fields.number("longest_detour", tuning.longest_detour, {1, 100});
    fields.number("escort_range", tuning.escort_range, {0, 1000});
    fields.number("escort_gap", tuning.escort_gap, {0, 20});
    fields.number("escort_slack", tuning.escort_slack, {0, 20});
    fields.number("wait_range", tuning.wait_range, {0, 1000});
    fields.number("follow_gap", tuning.follow_gap, {0, 100});
    fields.number("mine_sight", tuning.mine_sight, {0, 100});
    fields.number("low_health", tuning.low_health, {0, 1});
    fields.number("cover_range", tuning.cover_range, {0, 30});
    fields.number("cover_time", tuning.cover_time, {0, 600});
    fields.number("cover_rest", tuning.cover_rest, {0, 600});
    fields.number("success_gain", tuning.success_gain, {0, 1});
    fields.number("failure_loss", tuning.failure_loss, {0, 1});
    fields.number("least_weight", tuning.least_weight, {0, 1});
    fields.number("habit", tuning.habit, {1, 100});
    fields.number("trial_time", tuning.trial_time, {0.1F, 600});
}

} // namespace ib
