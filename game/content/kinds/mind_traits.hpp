#pragma once

#include "base/core/angle.hpp"
#include "base/core/names.hpp"
#include "base/core/ticks.hpp"

#include <cstdint>

namespace ib {

class Fields;

/// What a tank with no patrol route does until it notices the player.
enum class Idling : std::uint8_t { stand, wander, roam };
constexpr auto names_of(Idling /*tag*/) {
    return name_list("stand", "wander", "roam");
}

/// How it moves in a fight: straight in, round its target, or in the lee of a friend.
enum class Movement : std::uint8_t { advance, circle, escort };
constexpr auto names_of(Movement /*tag*/) {
    return name_list("advance", "circle", "escort");
}

/// What it does at low health.
enum class WhenHurt : std::uint8_t { steady, charge, cover };
constexpr auto names_of(WhenHurt /*tag*/) {
    return name_list("steady", "charge", "cover");
}

/// How one kind of tank thinks. Its keys stand beside the kind's other stats. The rest of its
/// behaviour follows from what it carries: a mind uses any weapon, ram or armour that it is given.
struct MindTraits {
    float attack_range = 0;    ///< tiles
    float awareness_range = 0; ///< tiles, through walls
    float stop_share = 0.5F;   ///< of `attack_range`: where it stops to shoot, or circles
    float keep_range = 0;      ///< it backs away from a target nearer than this
    bool ignores_player = false;

    Idling idle = Idling::wander;
    float patrol_pace = 0.5F; ///< the share of its speed that it patrols at
    bool loops_route = true;
    Degrees sweep = 0; ///< that its idle turret swings through, and back; 360 goes round and round
    Movement movement = Movement::advance;
    WhenHurt wounded = WhenHurt::steady;
    bool joins_squads = false;

    bool bank_shots = false; ///< with no straight shot, it looks for a ricochet
    float aim_error = 1;     ///< times the difficulty's
    float leading = 1;       ///< times the difficulty's

    float stop_range() const { return attack_range * stop_share; }
};

/// Part of the way in, during `approach_shoot`.
struct RangeBand {
    float speed = 1;    ///< the share of its speed
    float accuracy = 1; ///< 0 errs by the difficulty's whole `aim_error`, and 1 by `best_error` of it
};

/// What all minds share. data/minds.toml explains each. A key that a replay's own copy of that file may lack
/// starts at the value that such a battle was fought with.
struct MindTuning {
    Seconds think_interval = 0;
    Seconds path_interval = 0;
    int search_budget = 0;

    float range_margin = 0;
    Seconds shortest_stay = 0;
    Seconds shortest_stand = 0;
    float pace_blend = 0;
    float braking = 0;

    Seconds memory = 0;
    Seconds search_time = 0;
    float search_pace = 0.6F;
    Seconds noticed_time = 0;
    Seconds grudge = 0;
    float raider_alarm = 0.33F;
    float rampart_depth = 3.5F;
    float bush_range = 0;

    Degrees fire_cone = 0;
    Degrees dead_band = 0;
    float best_error = 0;
    RangeBand far_band;
    RangeBand middle_band;
    RangeBand near_band;
    float mine_spacing = 0;
    float flare_range = 0;
    float ram_commit = 0;
    float closest_approach = 0.6F;
    float circle_stride = 2.2F;
    float retreat_stride = 3;

    Seconds wander_interval = 0;
    float wander_near = 0;
    float wander_far = 0;
    float roam_near = 0;
    float roam_far = 0;
    Seconds roam_timeout = 0;
    Seconds roam_pause = 0;
    float interest_chance = 0;

    float look_ahead = 0;
    Seconds patience = 0;

    int squad_size = 0;
    Degrees squad_spacing = 0;
    float squad_radius = 0;
    float slot_share = 0.8F;
    float nearest_slot = 3;
    Seconds flank_time = 1.2F;
    float longest_detour = 1.8F;
    float escort_range = 0;
    float escort_gap = 0;
    float escort_slack = 1.5F;

    float wait_range = 0;
    float follow_gap = 0;
    float mine_sight = 0;

    float low_health = 0;
    float cover_range = 0;
    Seconds cover_time = 0;
    Seconds cover_rest = 0;

    float success_gain = 0;
    float failure_loss = 0;
    float least_weight = 0;
    float habit = 0;
    Seconds trial_time = 0;
};

void describe(Fields& fields, MindTraits& traits);
void describe(Fields& fields, RangeBand& band);
void describe(Fields& fields, MindTuning& tuning);

} // namespace ib
