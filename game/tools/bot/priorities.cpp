#include "tools/bot/priorities.hpp"

#include "tools/bot/company.hpp"
#include "tools/bot/travel.hpp"

namespace ib::bot {
namespace {

/// A price that is whole at some place, and fades to nothing `range` tiles from it.
struct LocalCost {
    Seconds most = 0;
    float range = 0;

    Seconds at(float tiles) const { return most * std::max(0.0F, 1 - tiles / range); }
};

// Which foe to fight.
constexpr LocalCost threat_to_self{4, 10};
constexpr LocalCost threat_to_base{6, 16};
constexpr LocalCost threat_to_escort{6, 14};
constexpr Seconds per_foe_in_burst = 2;
constexpr Seconds for_a_helper = 1.5F; // a mender or a jammer
constexpr Seconds for_a_last_hit = 1;  // divided by the health that it has left
constexpr Seconds distraction = 3;     // against a foe that the objective does not ask for
constexpr float threat_margin = 2;     // tiles beyond a foe's reach

// A convoy. A bot that plans ahead goes for its leader; any other for whichever is about to escape.
constexpr Seconds planned_convoy = 3;
constexpr LocalCost planned_escape{4, 30};
constexpr Seconds per_tile_behind_leader = 0.2F;
constexpr Seconds most_behind_leader = 4;
constexpr Seconds unplanned_convoy = 2;
constexpr LocalCost unplanned_escape{6, 30};
constexpr Seconds head_off = 1.2F; // by which it gets ahead of a convoy

// Pick-ups.
constexpr Seconds repair_worth = 8; // with no health left
constexpr Seconds shield_worth = 2.5F;
constexpr Seconds rapid_fire_worth = 2;
constexpr Seconds weapon_worth = 3;
constexpr Seconds flares_worth = 1;
constexpr Seconds mines_worth = 0.6F;
constexpr Seconds greed_time = 2; // each such spell with no progress adds a pick-up's worth again

/// Tiles to the nearest escort.
float range_to_escort(const Knowledge& known, const Foe& foe) {
    float range = never;
    for (const Escort& escort : known.escorts) {
        range = std::min(range, distance(escort.position, foe.position));
    }
    return range;
}

/// How many others its burst would catch.
float caught_in_burst(const Knowledge& known, const Foe& foe) {
    const auto is_caught = [&](const Foe& other) {
        return other.id != foe.id && distance(other.position, foe.position) < foe.burst_radius;
    };
    return foe.burst_radius > 0 ? static_cast<float>(std::ranges::count_if(known.foes, is_caught)) : 0;
}

bool is_in_convoy(const Knowledge& known, const Foe& foe) {
    return site_of(known.objective.goal) == Site::convoy_exit && foe.marked;
}

/// How many tiles farther from the exit than the first of the convoy.
float behind_the_leader(const Knowledge& known, const Foe& foe) {
    const Vec2 exit = *known.objective.exit;
    float behind = 0;
    for (const Foe& other : known.foes) {
        if (other.marked) {
            behind = std::max(behind, distance(foe.position, exit) - distance(other.position, exit));
        }
    }
    return behind;
}

} // namespace

bool must_be_destroyed(const Knowledge& known, const Foe& foe) {
    switch (victory_in(known.objective.goal)) {
    case Victory::marked_destroyed: return foe.marked;
    case Victory::exit_reached: return false;
    case Victory::escorts_home: return range_to_escort(known, foe) < foe.reach() + threat_margin;
    case Victory::scripted: // with nothing pointed out, any of them may be what it waits for
        return foe.marked ||
               (known.objective.markers.empty() && std::ranges::none_of(known.foes, &Foe::marked));
    default: return true;
    }
}

Seconds priority_of(const Knowledge& known, const Foe& foe) {
    Seconds priority = must_be_destroyed(known, foe) ? 0 : -distraction;
    if (foe.reach() > 0 && known.terrain.clear_between(known.self.position, foe.position)) {
        priority += threat_to_self.at(distance(foe.position, known.self.position));
    }
    priority += foe.kind->repair.amount > 0 || foe.jam_radius > 0 ? for_a_helper : 0;
    priority += for_a_last_hit / static_cast<float>(std::max(foe.health, 1));
    if (known.base) {
        priority += threat_to_base.at(distance(foe.position, *known.base));
    }
    priority += foe.reach() > 0 ? threat_to_escort.at(range_to_escort(known, foe)) : 0;
    priority += per_foe_in_burst * caught_in_burst(known, foe);
    priority -= redundancy_of(known, foe);
    if (is_in_convoy(known, foe)) {
        const float to_go = distance(foe.position, *known.objective.exit);
        priority +=
            known.skill.plans_ahead
                ? planned_convoy + planned_escape.at(to_go) -
                      std::min(per_tile_behind_leader * behind_the_leader(known, foe), most_behind_leader)
                : unplanned_convoy + unplanned_escape.at(to_go);
    }
    return priority;
}

Foe expected(const Knowledge& known, Foe foe) {
    const Vec2 onward = foe.position + foe.velocity * head_off;
    if (known.skill.plans_ahead && is_in_convoy(known, foe) &&
        known.terrain.clear_between(foe.position, onward)) {
        foe.position = onward;
    }
    return foe;
}

Seconds worth_of(const Knowledge& known, const PickupKind& kind) {
    const int wounds = known.self.max_health - known.self.health;
    const bool has_special = known.cockpit.special_rounds > 0;
    Seconds worth = 0;
    if (kind.repair > 0 && wounds > 0) {
        worth += repair_worth * static_cast<float>(wounds) / static_cast<float>(known.self.max_health);
    }
    worth += kind.shield > 0 && !known.foes.empty() ? shield_worth : 0;
    worth += kind.rapid_fire > 0 && !known.foes.empty() && known.cannon() != nullptr ? rapid_fire_worth : 0;
    worth += kind.weapon && !has_special && known.handicap != Handicap::no_missiles ? weapon_worth : 0;
    worth += kind.flares > 0 ? flares_worth : 0;
    worth += kind.mines > 0 && known.skill.mines ? mines_worth : 0;
    // When nothing else works, the answer may be lying about.
    return worth * std::max(1.0F, known.since_progress() / greed_time);
}

} // namespace ib::bot
