#include "tools/bot/planner.hpp"

#include "base/core/lowest.hpp"
#include "tools/bot/company.hpp"
#include "tools/bot/ramming.hpp"

#include <utility>

namespace ib::bot {
namespace {

constexpr Seconds thought_interval = 0.3F;
constexpr std::size_t foes_weighed = 3;
constexpr Seconds fruitless = 3;          // at a post, before it tries another
constexpr Seconds desperate = 12;         // with no progress, before any foe is worth a journey
constexpr Seconds head_off = 1.2F;        // by which it gets ahead of a convoy
constexpr float circling_stride = 3;      // tiles
constexpr float turnabout_chance = 0.12F; // at each thought, that it circles the other way
constexpr int obstacle_lookahead = 6;     // tiles

// Everything below is priced in seconds of driving.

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
constexpr Seconds loyalty = 0.8F;      // in favour of the present quarry
constexpr Seconds overkill = 6;        // against a foe that is as good as dead
constexpr Seconds distraction = 3;     // against a foe that the objective does not ask for
constexpr Seconds for_a_ram = 1.5F;    // the shooting that one saves

// A convoy. A bot that plans ahead goes for its leader; any other for whichever is about to escape.
constexpr Seconds planned_convoy = 3;
constexpr LocalCost planned_escape{4, 30};
constexpr Seconds per_tile_behind_leader = 0.2F;
constexpr Seconds most_behind_leader = 4;
constexpr Seconds unplanned_convoy = 2;
constexpr LocalCost unplanned_escape{6, 30};

// Other errands.
constexpr Seconds exit_cost = 2;      // it stops only for fights that are cheaper
constexpr Seconds switch_cost = 1.5F; // besides getting there
constexpr Seconds repair_worth = 8;   // with no health left
constexpr Seconds shield_worth = 2.5F;
constexpr Seconds rapid_fire_worth = 2;
constexpr Seconds weapon_worth = 3;
constexpr Seconds flares_worth = 1;
constexpr Seconds mines_worth = 0.6F;
constexpr Seconds greed_time = 2; // each such spell with no progress adds a pick-up's worth again

// Where to wait.
constexpr float idle_drive_share = 0.25F; // of its usual price
constexpr Seconds per_tile_off_middle = 0.25F;
constexpr Seconds for_keeping_course = 1.5F;
constexpr Seconds nearly_there = 0.5F;
constexpr Seconds for_unseen_ground = 1000;
constexpr float search_boldness = 0.3F; // the share of a drive that counts in its favour...
constexpr Seconds boldest_search = 4;   // ...up to this long
constexpr float guard_range = 3;        // tiles from the base

// An escort.
constexpr float escort_lead = 2;      // tiles that the bot keeps ahead of it
constexpr float stalled_speed = 0.1F; // tiles a second
constexpr float threat_margin = 2;    // tiles beyond a foe's reach
constexpr Seconds long_way_round = 6; // beyond which it may keep abreast instead, as across water
constexpr Seconds per_tile_off_escort = 1;

// Among friends.
constexpr Seconds rescue_worth = 7;
constexpr Seconds following_cost = 5; // it leaves its leader only for fights that are cheaper
constexpr float wing_range = 3;       // tiles from the leader
constexpr Seconds per_tile_off_wing = 0.5F;
constexpr Seconds out_of_sight = 1.5F;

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

/// The foe as it is to be reckoned with. A convoy does not wait, so it is met farther down its road.
Foe expected(const Knowledge& known, Foe foe) {
    const Vec2 onward = foe.position + foe.velocity * head_off;
    if (known.skill.plans_ahead && is_in_convoy(known, foe) &&
        known.terrain.clear_between(foe.position, onward)) {
        foe.position = onward;
    }
    return foe;
}

/// The farthest that it would drive for a pick-up.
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

} // namespace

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

void Planner::think(const Knowledge& known, const std::vector<Id>& doomed) {
    for (const MarkerState& marker : known.objective.markers) {
        if (distance(marker.position, known.self.position) < 1) {
            visited_.insert(tile_at(marker.position));
        }
    }
    if (!count_down(until_next_thought_)) {
        return;
    }
    until_next_thought_ = to_ticks(thought_interval);
    const Tile here = tile_at(known.self.position);
    survey_tolls(known, tolls_);
    from_here_.spread(known, tolls_, here);
    posts_.begin_round(known);

    const Task former = std::exchange(errand_, {});
    if (known.tick - std::max(last_shunning_, known.last_progress) > to_ticks(fruitless) &&
        from_here_.cost(former.destination) < 1) {
        last_shunning_ = known.tick;
        posts_.shun(former.destination);
    }
    consider_the_objective(known, former);
    consider_fights(known, former, doomed);
    consider_pickups(known);
    consider_rescues(known);
    if (errand_.cost == never) {
        errand_.destination = place_to_wait(known, former);
    }
    if (known.handicap == Handicap::stand_and_fire) {
        errand_.destination = here;
    }
    way_.spread(known, tolls_, errand_.destination, here);
    errand_.obstacle = first_obstacle(known);
}

void Planner::consider(Task errand) {
    if (errand.cost < errand_.cost) {
        errand_ = errand;
    }
}

/// With a leader it shoots what is pointed out, but where the battle goes next is for them to say.
void Planner::consider_the_objective(const Knowledge& known, const Task& former) {
    consider_markers(known);
    const Victory victory = victory_in(known.objective.goal);
    if (errand_.cost != never) {
        errand_.cost = std::min(errand_.cost, exit_cost);
    } else if (!known.leader && victory == Victory::exit_reached) {
        consider_the_way_out(known, former);
    } else if (!known.leader && victory == Victory::escorts_home && !known.escorts.empty()) {
        consider_escorting(known);
    } else {
        consider_switches(known);
    }
    if (known.leader && !known.base) {
        consider_following(known, former);
    }
}

void Planner::consider_following(const Knowledge& known, const Task& former) {
    Lowest<Tile> wing{tile_at(known.self.position)};
    for (const Tile tile : from_here_.reached()) {
        const Vec2 place = centre_of(tile);
        const Seconds placing = from_here_.cost(tile) * idle_drive_share +
                                per_tile_off_wing * std::abs(distance(place, *known.leader) - wing_range) -
                                (tile == former.destination ? nearly_there : 0);
        if (placing < wing.score && !known.terrain.at(tile).stops_tanks && known.damage_at(tile) == 0) {
            wing.offer(tile, placing + awkwardness_at(known, place) +
                                 (known.terrain.clear_between(place, *known.leader) ? 0 : out_of_sight));
        }
    }
    const bool on_the_move = known.objective.exit || !known.objective.markers.empty();
    consider({.destination = wing.thing, .cost = on_the_move ? exit_cost : following_cost});
}

/// It keeps its quarry, and fires on that from beside the wreck.
void Planner::consider_rescues(const Knowledge& known) {
    for (const Friend& wreck : known.friends) {
        if (const Tile tile = tile_at(wreck.position); is_its_rescue(known, wreck)) {
            consider({.destination = tile,
                      .cost = from_here_.cost(tile) - rescue_worth,
                      .quarry = errand_.quarry});
        }
    }
}

/// What the objective points out. It stays at a place only if nothing but a trigger can win.
void Planner::consider_markers(const Knowledge& known) {
    const bool stays = victory_in(known.objective.goal) == Victory::scripted;
    for (const auto& [position, to_shoot] : known.objective.markers) {
        const Tile tile = tile_at(position);
        if (to_shoot) {
            const Post post = posts_.against_switch(known, from_here_, position);
            consider({.destination = post.tile, .cost = post.cost, .plate = position});
        } else if (!known.leader && (stays || !visited_.contains(tile))) {
            consider({.destination = tile, .cost = from_here_.cost(tile)});
        }
    }
}

/// The exit, or else a switch that may open the way to it, or else a search for one. However far off that is,
/// only a cheap fight comes before it.
void Planner::consider_the_way_out(const Knowledge& known, const Task& former) {
    const Tile exit = tile_at(*known.objective.exit);
    consider({.destination = exit, .cost = from_here_.cost(exit)});
    if (errand_.cost == never) {
        consider_switches(known);
    }
    if (errand_.cost == never) {
        errand_.destination = place_to_wait(known, former);
        if (known.last_looked[errand_.destination] >= 0) {
            return;
        }
    }
    errand_.cost = std::min(errand_.cost, exit_cost);
}

/// It keeps just ahead of an escort, and goes back for one that waits. If they stand for any other reason
/// their way is shut, so it goes on towards the exit, and clears what it finds.
void Planner::consider_escorting(const Knowledge& known) {
    const Escort& escort = *std::ranges::max_element(known.escorts, {}, [](const Escort& one) {
        return std::pair(one.waiting, length(one.velocity) > stalled_speed);
    });
    if (!escort.waiting && length(escort.velocity) <= stalled_speed) {
        const Tile exit = tile_at(*known.objective.exit);
        consider_switches(known);
        if (errand_.cost == never) {
            consider({.destination = exit, .cost = from_here_.cost(exit) < never ? exit_cost : never});
        }
        return;
    }
    const Vec2 ahead = escort.position + normalized(escort.velocity) * escort_lead;
    const bool open =
        !known.terrain.under(ahead).stops_tanks && known.terrain.clear_between(escort.position, ahead);
    const Vec2 place = open ? ahead : escort.position;
    Lowest<Tile> abreast{tile_at(place)};
    if (from_here_.cost(abreast.thing) > long_way_round) {
        for (const Tile tile : from_here_.reached()) {
            abreast.offer(tile,
                          from_here_.cost(tile) + per_tile_off_escort * distance(centre_of(tile), place));
        }
    }
    consider({.destination = abreast.thing, .cost = exit_cost});
}

void Planner::consider_fights(const Knowledge& known, const Task& former, const std::vector<Id>& doomed) {
    const Vec2 self = known.self.position;
    const auto appeal_of = [&](const Foe& foe) {
        const bool is_doomed = known.skill.plans_ahead && std::ranges::count(doomed, foe.id) > 0;
        return priority_of(known, foe) + (foe.id == former.quarry ? loyalty : 0) - (is_doomed ? overkill : 0);
    };
    std::vector<std::pair<Seconds, const Foe*>> ranked;
    for (const Foe& foe : known.foes) {
        // Those that the objective does not ask for are not worth a journey.
        if (!foe.shielded && (must_be_destroyed(known, foe) || distance(self, foe.position) < foe.reach() ||
                              known.since_progress() > desperate)) {
            const Seconds journey = distance(self, foe.position) / std::max(known.own_kind.speed, 1.0F);
            ranked.emplace_back(journey - appeal_of(foe), &foe);
        }
    }
    std::ranges::sort(ranked); // ties go by place in the list, which is by id

    circling_ = random_.chance(turnabout_chance) ? -circling_ : circling_;
    std::size_t weighed = 0;
    for (const auto& [rank, foe] : ranked) {
        // A tank that keeps moving across the line of fire is harder to hit.
        const bool duel =
            distance(self, foe->position) < foe->reach() && known.terrain.clear_between(self, foe->position);
        const Vec2 across = perpendicular(normalized(foe->position - self)) * (circling_ * circling_stride);
        const Post post = posts_.against(known, from_here_, expected(known, *foe),
                                         duel ? self + across : centre_of(former.destination));
        consider({.destination = post.tile, .cost = post.cost - appeal_of(*foe), .quarry = foe->id});
        if (const Tile there = tile_at(foe->position); worth_ramming(known, *foe)) {
            consider({.destination = there,
                      .cost = from_here_.cost(there) - for_a_ram - appeal_of(*foe),
                      .quarry = foe->id});
        }
        if (post.cost != never && ++weighed == foes_weighed) {
            break;
        }
    }
}

void Planner::consider_pickups(const Knowledge& known) {
    Seconds best_gain = 0;
    for (const PickupState& pickup : known.pickups) {
        const PickupKind* kind = find_named(known.rules.pickups, pickup.kind);
        const Tile tile = tile_at(pickup.position);
        const Seconds gain = kind != nullptr ? worth_of(known, *kind) - from_here_.cost(tile) : 0;
        if (gain > best_gain && !is_left_to_a_friend(known, pickup)) {
            best_gain = gain;
            errand_.destination = tile;
            errand_.cost = -gain;
        }
    }
}

void Planner::consider_switches(const Knowledge& known) {
    for (const Vec2 plate : known.switches) {
        const Post post = posts_.against_switch(known, from_here_, plate);
        consider({.destination = post.tile, .cost = post.cost + switch_cost, .plate = plate});
    }
}

/// With nothing to do it guards the base, or else goes where it lost an enemy, or has not looked for longest.
Tile Planner::place_to_wait(const Knowledge& known, const Task& former) {
    Lowest<Tile> best{tile_at(known.self.position)};
    const Vec2 middle = corner_of({tolls_.width(), tolls_.height()}) / 2;
    const bool searching = (known.groping || known.since_progress() > fruitless) &&
                           victory_in(known.objective.goal) != Victory::time_lasted;
    if (searching && known.lead && !known.base && from_here_.cost(tile_at(*known.lead)) != never) {
        return tile_at(*known.lead);
    }
    const bool on_its_way = former.cost == never && from_here_.cost(former.destination) > nearly_there;
    for (const Tile tile : from_here_.reached()) {
        Seconds cost = from_here_.cost(tile) * idle_drive_share + random_.fraction() -
                       (on_its_way && tile == former.destination ? for_keeping_course : 0);
        if (known.base) {
            cost += std::abs(distance(centre_of(tile), *known.base) - guard_range);
        } else if (known.last_looked[tile] < 0) {
            cost -= for_unseen_ground;
        } else if (searching) {
            cost -= to_seconds(known.tick - known.last_looked[tile]) +
                    search_boldness * std::min(from_here_.cost(tile), boldest_search);
        } else {
            cost += distance(centre_of(tile), middle) * per_tile_off_middle;
        }
        if (!known.terrain.at(tile).stops_tanks && known.damage_at(tile) == 0) {
            best.offer(tile, cost + awkwardness_at(known, centre_of(tile)));
        }
    }
    return best.thing;
}

std::optional<Vec2> Planner::first_obstacle(const Knowledge& known) const {
    Tile tile = tile_at(known.self.position);
    for (int step = 0; step < obstacle_lookahead && tile != errand_.destination; ++step) {
        tile = way_.towards_origin(tile);
        const Vec2 place = centre_of(tile);
        if (known.terrain.at(tile).stops_tanks) {
            return place;
        }
        for (const Obstruction& thing : known.clutter) {
            if (thing.breaks && distance(place, thing.position) < thing.radius + known.self.radius) {
                return thing.position;
            }
        }
        for (const MineState& mine : known.mines) {
            if (distance(place, mine.position) < mine.trigger_radius + 2 * known.self.radius) {
                return mine.position;
            }
        }
    }
    return std::nullopt;
}

} // namespace ib::bot
