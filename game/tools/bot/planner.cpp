#include "tools/bot/planner.hpp"

#include <utility>

namespace ib::bot {
namespace {

constexpr Seconds thought_interval = 0.3F;
constexpr std::size_t foes_weighed = 3;
constexpr Seconds loyalty = 0.8F;     // in favour of the present quarry
constexpr Seconds overkill = 6;       // against a foe that is as good as dead
constexpr Seconds exit_cost = 2;      // it stops only for fights that are cheaper
constexpr Seconds switch_cost = 1.5F; // besides getting there
constexpr Seconds distraction = 3;    // for a foe that the objective does not ask for
constexpr Seconds fruitless = 3;      // at a post, before it tries another
constexpr Seconds head_off = 1.2F;    // by which it gets ahead of a convoy
constexpr float circling_stride = 3;  // tiles
constexpr int obstacle_lookahead = 6; // tiles

bool must_be_destroyed(const Picture& picture, const Foe& foe) {
    switch (victory_in(picture.objective.goal)) {
    case Victory::marked_destroyed: return foe.marked;
    case Victory::exit_reached: return false;
    default: return true;
    }
}

/// Rises from 0 to 1 as a foe comes within `range` of a place.
float nearness(const Foe& foe, Vec2 place, float range) {
    return std::max(0.0F, 1 - distance(foe.position, place) / range);
}

bool is_in_convoy(const Picture& picture, const Foe& foe) {
    return site_of(picture.objective.goal) == Site::convoy_exit && foe.marked;
}

/// How many tiles farther from the exit than the first of the convoy.
float behind_the_leader(const Picture& picture, const Foe& foe) {
    const Vec2 exit = *picture.objective.exit;
    float behind = 0;
    for (const Foe& other : picture.foes) {
        if (other.marked) {
            behind = std::max(behind, distance(foe.position, exit) - distance(other.position, exit));
        }
    }
    return behind;
}

/// The foe as it is to be reckoned with. A convoy does not wait, so it is met farther down its road.
Foe expected(const Picture& picture, Foe foe) {
    const Vec2 onward = foe.position + foe.velocity * head_off;
    if (picture.skill.plans_ahead && is_in_convoy(picture, foe) &&
        picture.terrain.clear_between(foe.position, onward)) {
        foe.position = onward;
    }
    return foe;
}

/// The farthest that it would drive for a pick-up.
Seconds worth_of(const Picture& picture, const PickupKind& kind) {
    const int wounds = picture.self.max_health - picture.self.health;
    const bool has_special = picture.cockpit.special_rounds > 0;
    Seconds worth = 0;
    if (kind.repair > 0 && wounds > 0) {
        worth += 8 * static_cast<float>(wounds) / static_cast<float>(picture.self.max_health);
    }
    worth += kind.shield > 0 && !picture.foes.empty() ? 2.5F : 0;
    worth += kind.rapid_fire > 0 && !picture.foes.empty() && picture.cannon() != nullptr ? 2.0F : 0;
    worth += kind.weapon && !has_special && picture.handicap != Handicap::no_missiles ? 3.0F : 0;
    worth += kind.flares > 0 ? 1.0F : 0;
    worth += kind.mines > 0 && picture.skill.mines ? 0.6F : 0;
    // When nothing else works, the answer may be lying about.
    return worth * std::max(1.0F, picture.since_progress() / 2);
}

} // namespace

Seconds priority_of(const Picture& picture, const Foe& foe) {
    Seconds priority = must_be_destroyed(picture, foe) ? 0 : -distraction;
    if (foe.reach() > 0 && picture.terrain.clear_between(picture.self.position, foe.position)) {
        priority += 4 * nearness(foe, picture.self.position, 10);
    }
    priority += foe.kind->repair.amount > 0 || foe.jam_radius > 0 ? 1.5F : 0;
    priority += 1 / static_cast<float>(std::max(foe.health, 1));
    if (picture.base) {
        priority += 6 * nearness(foe, *picture.base, 16);
    }
    if (is_in_convoy(picture, foe)) {
        const float urgency = nearness(foe, *picture.objective.exit, 30);
        priority += picture.skill.plans_ahead
                        ? 3 + 4 * urgency - std::min(0.2F * behind_the_leader(picture, foe), 4.0F)
                        : 2 + 6 * urgency;
    }
    return priority;
}

void Planner::think(const Picture& picture, const std::vector<Id>& doomed) {
    if (!count_down(until_next_thought_)) {
        return;
    }
    until_next_thought_ = to_ticks(thought_interval);
    const Tile here = tile_at(picture.self.position);
    survey_tolls(picture, tolls_);
    from_here_.spread(tolls_, here);
    posts_.begin_round(picture);

    const Errand former = std::exchange(errand_, {});
    if (picture.tick - std::max(last_shunning_, picture.last_progress) > to_ticks(fruitless) &&
        from_here_.cost(former.destination) < 1) {
        last_shunning_ = picture.tick;
        posts_.shun(former.destination);
    }
    if (victory_in(picture.objective.goal) == Victory::exit_reached) {
        consider_the_way_out(picture, former);
    } else {
        consider_switches(picture);
    }
    consider_fights(picture, former, doomed);
    consider_pickups(picture);
    if (errand_.cost == never) {
        errand_.destination = place_to_wait(picture, former);
    }
    if (picture.handicap == Handicap::stand_and_fire) {
        errand_.destination = here;
    }
    way_.spread(tolls_, errand_.destination, here);
    errand_.obstacle = first_obstacle(picture);
}

void Planner::consider(Errand errand) {
    if (errand.cost < errand_.cost) {
        errand_ = errand;
    }
}

/// The exit, or else a switch that may open the way to it, or else a search for one. However far off that is,
/// only a cheap fight comes before it.
void Planner::consider_the_way_out(const Picture& picture, const Errand& former) {
    const Tile exit = tile_at(*picture.objective.exit);
    consider({.destination = exit, .cost = from_here_.cost(exit)});
    if (errand_.cost == never) {
        consider_switches(picture);
    }
    if (errand_.cost == never) {
        errand_.destination = place_to_wait(picture, former);
        if (picture.last_looked[errand_.destination] >= 0) {
            return;
        }
    }
    errand_.cost = std::min(errand_.cost, exit_cost);
}

void Planner::consider_fights(const Picture& picture, const Errand& former, const std::vector<Id>& doomed) {
    const Vec2 self = picture.self.position;
    const auto appeal_of = [&](const Foe& foe) {
        const bool is_doomed =
            picture.skill.plans_ahead && std::find(doomed.begin(), doomed.end(), foe.id) != doomed.end();
        return priority_of(picture, foe) + (foe.id == former.quarry ? loyalty : 0) -
               (is_doomed ? overkill : 0);
    };
    std::vector<std::pair<Seconds, const Foe*>> ranked;
    for (const Foe& foe : picture.foes) {
        // Those that the objective does not ask for are not worth a journey.
        if (!foe.shielded && (must_be_destroyed(picture, foe) || distance(self, foe.position) < foe.reach() ||
                              picture.since_progress() > 4 * fruitless)) {
            const Seconds journey = distance(self, foe.position) / std::max(picture.own_kind.speed, 1.0F);
            ranked.emplace_back(journey - appeal_of(foe), &foe);
        }
    }
    std::sort(ranked.begin(), ranked.end()); // ties go by place in the list, which is by id

    circling_ = random_.chance(0.12F) ? -circling_ : circling_;
    std::size_t weighed = 0;
    for (const auto& [rank, foe] : ranked) {
        // A tank that keeps moving across the line of fire is harder to hit.
        const bool duel = distance(self, foe->position) < foe->reach() &&
                          picture.terrain.clear_between(self, foe->position);
        const Vec2 across = perpendicular(normalized(foe->position - self)) * (circling_ * circling_stride);
        const Post post = posts_.against(picture, from_here_, expected(picture, *foe),
                                         duel ? self + across : centre_of(former.destination));
        consider({.destination = post.tile, .cost = post.cost - appeal_of(*foe), .quarry = foe->id});
        if (post.cost != never && ++weighed == foes_weighed) {
            break;
        }
    }
}

void Planner::consider_pickups(const Picture& picture) {
    Seconds best_gain = 0;
    for (const PickupState& pickup : picture.pickups) {
        const PickupKind* kind = find_named(picture.rules.pickups, pickup.kind);
        const Tile tile = tile_at(pickup.position);
        const Seconds gain = kind != nullptr ? worth_of(picture, *kind) - from_here_.cost(tile) : 0;
        if (gain > best_gain) {
            best_gain = gain;
            errand_.destination = tile;
            errand_.cost = -gain;
        }
    }
}

void Planner::consider_switches(const Picture& picture) {
    for (const Vec2 plate : picture.switches) {
        const Post post = posts_.against_switch(picture, from_here_, plate);
        consider({.destination = post.tile, .cost = post.cost + switch_cost, .plate = plate});
    }
}

/// With nothing to do it guards the base, or else goes wherever it has not looked for longest.
Tile Planner::place_to_wait(const Picture& picture, const Errand& former) {
    Tile best = tile_at(picture.self.position);
    Seconds lowest = never;
    const Vec2 middle = corner_of({tolls_.width(), tolls_.height()}) / 2;
    const bool searching =
        picture.since_progress() > fruitless && victory_in(picture.objective.goal) != Victory::time_lasted;
    const bool on_its_way = former.cost == never && from_here_.cost(former.destination) > 0.5F;
    for (const Tile tile : from_here_.reached()) {
        Seconds cost = from_here_.cost(tile) / 4 + random_.fraction() -
                       (on_its_way && tile == former.destination ? 1.5F : 0);
        if (picture.base) {
            cost += std::abs(distance(centre_of(tile), *picture.base) - 3);
        } else if (picture.last_looked[tile] < 0) {
            cost -= 1000;
        } else if (searching) {
            cost -= to_seconds(picture.tick - picture.last_looked[tile]) +
                    0.3F * std::min(from_here_.cost(tile), 4.0F);
        } else {
            cost += distance(centre_of(tile), middle) / 4;
        }
        if (cost < lowest && !picture.terrain.at(tile).stops_tanks) {
            lowest = cost;
            best = tile;
        }
    }
    return best;
}

std::optional<Vec2> Planner::first_obstacle(const Picture& picture) const {
    Tile tile = tile_at(picture.self.position);
    for (int step = 0; step < obstacle_lookahead && tile != errand_.destination; ++step) {
        tile = way_.towards_origin(tile);
        const Vec2 place = centre_of(tile);
        if (picture.terrain.at(tile).stops_tanks) {
            return place;
        }
        for (const Clutter& thing : picture.clutter) {
            if (thing.breaks && distance(place, thing.position) < thing.radius + picture.self.radius) {
                return thing.position;
            }
        }
        for (const MineState& mine : picture.mines) {
            if (distance(place, mine.position) < mine.trigger_radius + 2 * picture.self.radius) {
                return mine.position;
            }
        }
    }
    return std::nullopt;
}

} // namespace ib::bot
