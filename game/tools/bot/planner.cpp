#include "tools/bot/planner.hpp"

#include "base/core/lowest.hpp"
#include "tools/bot/company.hpp"
#include "tools/bot/priorities.hpp"
#include "tools/bot/ramming.hpp"

#include <utility>

namespace ib::bot {
namespace {

constexpr Seconds thought_interval = 0.3F;
constexpr std::size_t foes_weighed = 3;
constexpr Seconds fruitless = 3;          // at a post, before it tries another
constexpr Seconds desperate = 12;         // with no progress, before any foe is worth a journey
constexpr float circling_stride = 3;      // tiles
constexpr float turnabout_chance = 0.12F; // at each thought, that it circles the other way
constexpr int obstacle_lookahead = 6;     // tiles

// Everything below is priced in seconds of driving.

// Fights.
constexpr Seconds loyalty = 0.8F;   // in favour of the present quarry
constexpr Seconds overkill = 6;     // against a foe that is as good as dead
constexpr Seconds for_a_ram = 1.5F; // the shooting that one saves

// Other errands.
constexpr Seconds exit_cost = 2;      // it stops only for fights that are cheaper
constexpr Seconds switch_cost = 1.5F; // besides getting there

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
constexpr Seconds long_way_round = 6; // beyond which it may keep abreast instead, as across water
constexpr Seconds per_tile_off_escort = 1;

// Among friends.
constexpr Seconds rescue_worth = 7;
constexpr Seconds following_cost = 5; // it leaves its leader only for fights that are cheaper
constexpr float wing_range = 3;       // tiles from the leader
constexpr Seconds per_tile_off_wing = 0.5F;
constexpr Seconds out_of_sight = 1.5F;

} // namespace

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
        if (placing < wing.score && known.is_safe_ground(tile)) {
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
        if (known.is_safe_ground(tile)) {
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
