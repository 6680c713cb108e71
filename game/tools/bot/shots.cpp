#include "tools/bot/shots.hpp"

#include "base/core/lowest.hpp"
#include "rules/sim/flight/ballistics.hpp"
#include "rules/sim/flight/flight.hpp"
#include "rules/sim/shots/damage.hpp"
#include "rules/sim/shots/rounds.hpp"
#include "rules/sim/shots/tricks.hpp"
#include "rules/sim/tanks/weapons.hpp"

#include <utility>

namespace ib::bot {
namespace {

constexpr int thickest_cover = 6;      // shells
constexpr float blast_margin = 0.7F;   // tiles
constexpr int ricochet_probes = 24;    // directions in which it looks for a wall
constexpr float longest_ricochet = 18; // tiles
constexpr Seconds longest_flight = 3;
constexpr Seconds trusted_course = 0.7F; // for which a foe is expected to drive straight on
constexpr Degrees bend_step = 15;
constexpr Degrees launch_slack = 5;

Struck effect_on(const Knowledge& known, const Foe& foe, const Meeting& meeting, Vec2 centre, Vec2 point) {
    const bool glances =
        foe.armour_arc > 0 && sim::armour_faces(foe.hull, foe.armour_arc, bearing(point, centre));
    const bool shut =
        foe.defender().shuts_against(known.terrain, meeting.stand.value_or(known.self.position));
    return foe.shielded || glances || shut || meeting.turned < foe.defences.min_turn ? Struck::solid
                                                                                     : Struck::foe;
}

Struck effect_on(const Knowledge& known, const Obstruction& thing) {
    if (!thing.breaks) {
        return Struck::solid;
    }
    const auto endangers = [&](Vec2 centre, float radius) {
        return distance(centre, thing.position) < thing.blast_radius + radius + blast_margin;
    };
    const bool too_near = endangers(known.self.position, known.self.radius) ||
                          (known.base && endangers(*known.base, known.rules.base.radius)) ||
                          std::ranges::any_of(known.escorts,
                                              [&](const Escort& escort) {
                                                  return endangers(escort.position, known.self.radius);
                                              }) ||
                          std::ranges::any_of(known.friends, [&](const Friend& other) {
                              return other.alive() && endangers(other.position, other.radius);
                          });
    return thing.blast_radius > 0 && too_near ? Struck::barrel : Struck::cover;
}

bool is_jammed(const Knowledge& known, Vec2 point) {
    return std::ranges::any_of(
        known.foes, [&](const Foe& foe) { return sim::jams(foe.position, foe.jam_radius, point); });
}

/// Whether a missile from `from` would be shot down or stolen there.
bool is_parried(const Knowledge& known, Vec2 from, Vec2 point, const Meeting& meeting) {
    return std::ranges::any_of(known.foes, [&](const Foe& foe) {
        const sim::Defender defender{foe.id == meeting.foe ? meeting.at : foe.position, foe.hull,
                                     foe.defences};
        return defender.shoots_down(known.terrain, point) || defender.steals(known.terrain, point, from);
    });
}

/// An imagined missile's way through relays that lead to its foe.
struct RelayRun {
    const RelayState* next = nullptr; ///< null after the last
    std::vector<Id> passed;

    /// One tick. True if it has come to the relay, and been sent on.
    bool fly(const Knowledge& known, const Weapon& weapon, sim::Flight& flight, Vec2 foe) {
        const Vec2 from = flight.position;
        const Vec2 relay = next->position;
        sim::fly(flight, sim::HomingTarget{.position = relay, .hit_radius = next->radius, .waypoint = true},
                 known.terrain.wind_at(from));
        if (!sim::reaches_disc(from, flight.position, relay, next->radius + weapon.radius)) {
            return false;
        }
        passed.push_back(next->id);
        next = find_by_id(known.relays, next->onward(passed));
        sim::redirect(flight, relay, next != nullptr ? next->position : foe);
        return true;
    }
};

/// A missile's path is nearly straight over a few ticks, so those can be swept as one.
void fly_a_stride(const Knowledge& known, const Weapon& weapon, sim::Flight& flight,
                  sim::HomingTarget& quarry, RelayRun& run) {
    constexpr Ticks stride = 3;
    for (Ticks tick = 0; tick < stride; ++tick) {
        quarry.position += quarry.velocity * tick_seconds;
        if (run.next == nullptr) {
            sim::fly(flight, quarry, known.terrain.wind_at(flight.position));
        } else if (run.fly(known, weapon, flight, quarry.position)) {
            return; // the path has a corner here
        }
    }
}

/// The best of a fan of launches, at the foe or at a relay.
std::optional<Launch> best_of_fan(const Knowledge& known, const Weapon& weapon, Vec2 from, const Foe& foe,
                                  const RelayState* relay) {
    const auto hits = [&](Degrees bend) { return try_launch(known, weapon, from, bend, foe, relay); };
    const bool may_be_free =
        !known.terrain.clear_between(from, foe.position) && could_be_free(known, weapon, foe);
    const Degrees widest = known.handicap == Handicap::straight_missiles ? 0 : widest_bend(known, foe);
    const int steps = static_cast<int>(widest / bend_step);
    Lowest<std::optional<Launch>> best; // by its faults
    for (int index = 0; index <= 2 * steps && best.score > 0; ++index) {
        const float side = index % 2 == 0 ? -1 : 1;
        const int step = (index + 1) / 2;
        const Degrees bend = side * static_cast<float>(step) * bend_step;
        if (const auto launch = hits(bend)) {
            const auto does_as_well = [&](Degrees slip) {
                const auto slipped = hits(bend + slip);
                return slipped && (slipped->free || !launch->free);
            };
            const bool roomy = does_as_well(-launch_slack) && does_as_well(launch_slack);
            best.offer(launch, (may_be_free && !launch->free ? 2.0F : 0) + (roomy ? 0 : 1.0F));
        }
    }
    return best.thing;
}

} // namespace

Strike first_strike(const Knowledge& known, Vec2 from, Vec2 to, float girth, Meeting meeting) {
    Strike strike{.point = to, .wall = known.terrain.cast(from, to)};
    if (strike.wall) {
        strike.point = strike.wall->point;
        strike.what = known.terrain.at(strike.wall->tile).health > 0 ? Struck::cover : Struck::solid;
    }
    // Each thing that is met shortens the ray, so the last is the nearest.
    const float span = distance(from, strike.point) + girth;
    const auto meets = [&](Vec2 centre, float radius) {
        if (length_squared(centre - from) > (span + radius) * (span + radius)) {
            return false;
        }
        const auto fraction = sim::reaches_disc(from, strike.point, centre, radius + girth);
        if (fraction && (*fraction > 0 || dot(centre - from, to - from) > 0)) {
            strike = {.point = mix(from, strike.point, *fraction)};
            return true;
        }
        return false;
    };
    for (const Obstruction& thing : known.clutter) {
        if (!(thing.is_friend && meeting.passes_friends) && meets(thing.position, thing.radius)) {
            strike.what = effect_on(known, thing);
        }
    }
    for (const Foe& foe : known.foes) {
        const Vec2 centre = foe.id == meeting.foe ? meeting.at : foe.position;
        if (meets(centre, foe.radius)) {
            strike.what = effect_on(known, foe, meeting, centre, strike.point);
        }
    }
    return strike;
}

std::optional<int> shells_to_clear(const Knowledge& known, Vec2 from, Vec2 to) {
    const Vec2 nudge = normalized(to - from) * 0.2F;
    int shells = 0;
    while (const auto wall = known.terrain.cast(from, to)) {
        const int health = known.terrain.at(wall->tile).health;
        shells += health;
        if (health == 0 || shells > thickest_cover || wall->tile == tile_at(to)) {
            return std::nullopt;
        }
        for (from = wall->point + nudge; tile_at(from) == wall->tile;) {
            from += nudge;
        }
    }
    return shells;
}

Vec2 lead_on(const Knowledge& known, Vec2 from, const Foe& foe) {
    if (!known.own_kind.gun || foe.velocity == Vec2{}) {
        return foe.position;
    }
    const Vec2 lead = sim::intercept_point(from, known.own_kind.gun->speed, foe.position,
                                           foe.velocity * known.skill.leading);
    return known.terrain.under(lead).stops_tanks ? foe.position : lead;
}

std::optional<sim::Mirror> find_ricochet(const Knowledge& known, Vec2 from, Vec2 to, Id foe) {
    const Weapon* cannon = known.cannon();
    if (cannon == nullptr || cannon->bounces == 0) {
        return std::nullopt;
    }
    const Struck wanted = foe == Id::none ? Struck::nothing : Struck::foe;
    Lowest<std::optional<sim::Mirror>> shortest{.score =
                                                    std::min(longest_ricochet, sim::shell_reach(*cannon))};
    if (distance(from, to) >= shortest.score) {
        return std::nullopt;
    }
    std::optional<sim::Mirror> tried;
    for (int probe = 0; probe < ricochet_probes; ++probe) {
        const Vec2 way = direction(360.0F * static_cast<float>(probe) / ricochet_probes);
        const auto wall = known.terrain.cast(from, from + way * shortest.score);
        if (!wall || dot(to - wall->point, wall->normal) <= 0) {
            continue;
        }
        const sim::Mirror mirror = sim::Mirror::of(*wall);
        const Vec2 image = mirror.image_of(to);
        if (std::exchange(tried, mirror) == mirror || distance(from, image) >= shortest.score - 0.01F) {
            continue;
        }
        const auto bounce = first_strike(known, from, image, cannon->radius).wall;
        if (known.terrain.ricochets(bounce, cannon->bounces) && sim::Mirror::of(*bounce) == mirror &&
            first_strike(known, bounce->point, to, cannon->radius, {.stand = from}).what == wanted) {
            shortest.offer(mirror, distance(from, image));
        }
    }
    return shortest.thing;
}

bool could_be_free(const Knowledge& known, const Weapon& weapon, const Foe& foe) {
    return known.rules.battle.tricks.returns_missile && known.handicap != Handicap::straight_missiles &&
           weapon.round == Round::missile && !foe.unlit && foe.health <= weapon.damage;
}

Seconds worth_of_a_bend(const Knowledge& known, const Weapon& weapon, const Foe& foe) {
    return could_be_free(known, weapon, foe) ? missile_worth * (foe.kind->regrow > 0 ? 2.0F : 1) : 0;
}

bool leads_to(const Knowledge& known, const RelayState& relay, const Foe& foe) {
    std::vector<Id> passed;
    Id next = relay.id;
    while (const RelayState* stop = find_by_id(known.relays, next)) {
        passed.push_back(next);
        next = stop->onward(passed);
    }
    return next == foe.id && known.last_looked.value_or(tile_at(relay.position), -1) >= 0 &&
           known.handicap != Handicap::straight_missiles;
}

std::optional<Launch> try_launch(const Knowledge& known, const Weapon& weapon, Vec2 from, Degrees bend,
                                 const Foe& foe, const RelayState* relay) {
    const bool hidden = !known.terrain.clear_between(from, foe.position);
    if (hidden && known.handicap == Handicap::straight_missiles) {
        return std::nullopt;
    }
    const Degrees heading = bearing(from, relay != nullptr ? relay->position : foe.position) + bend;
    const Vec2 muzzle = sim::muzzle_of(known.rules, known.terrain, from, known.self.radius, heading);
    Random variation;
    sim::Flight flight = sim::launch_flight(weapon, muzzle, heading, variation);
    sim::HomingTarget quarry{foe.position, foe.velocity, foe.hull, foe.radius + weapon.radius};
    const Ticks life =
        to_ticks(relay != nullptr ? weapon.lifetime : std::min(weapon.lifetime, longest_flight));
    RelayRun run{relay};
    while (flight.age < life && !is_jammed(known, flight.position)) {
        const Vec2 start = flight.position;
        fly_a_stride(known, weapon, flight, quarry, run);
        if (flight.age > to_ticks(trusted_course) ||
            known.terrain.under(quarry.position + normalized(quarry.velocity) * foe.radius).stops_tanks) {
            quarry.velocity = {};
        }
        const Meeting meeting{foe.id, quarry.position, flight.turned, from, true};
        const Strike strike = first_strike(known, start, flight.position, weapon.radius, meeting);
        if (is_parried(known, from, strike.point, meeting)) {
            break;
        }
        // Any foe will do, unless this one would take the others with it.
        const bool on_it = distance(strike.point, quarry.position) < quarry.hit_radius + weapon.radius;
        if (strike.what == Struck::foe && (on_it || foe.burst_radius == 0)) {
            return Launch{bend, to_seconds(flight.age),
                          could_be_free(known, weapon, foe) &&
                              sim::bend_of(known.rules.battle.tricks, flight.turned, hidden),
                          relay != nullptr ? relay->id : Id::none};
        }
        if (strike.what != Struck::nothing) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<Launch> find_launch(const Knowledge& known, const Weapon& weapon, Vec2 from, const Foe& foe) {
    const auto can_lock = [&](Vec2 point) {
        return sim::in_lock_range(known.rules.battle, distance(from, point));
    };
    const bool hidden = !known.terrain.clear_between(from, foe.position);
    if (hidden && known.handicap == Handicap::straight_missiles) {
        return std::nullopt;
    }
    if (weapon.round == Round::lob) {
        const float range = distance(from, foe.position);
        const Launch lob{.time = to_seconds(sim::lob_duration(weapon, range))};
        const bool open = !foe.defender().shuts_against(known.terrain, from);
        return !foe.unlit && can_lock(foe.position) && range <= weapon.range && open ? std::optional(lob)
                                                                                     : std::nullopt;
    }
    std::optional<Launch> best;
    if (!foe.unlit && can_lock(foe.position) &&
        !is_jammed(known, foe.position + limited(from - foe.position, foe.radius))) {
        best = best_of_fan(known, weapon, from, foe, nullptr);
    }
    for (const RelayState& relay : known.relays) {
        const bool will_do = best && (best->free || !hidden || !could_be_free(known, weapon, foe));
        if (!will_do && can_lock(relay.position) && leads_to(known, relay, foe)) {
            const auto relayed = best_of_fan(known, weapon, from, foe, &relay);
            best = relayed && (!best || relayed->free) ? relayed : best;
        }
    }
    return best;
}

} // namespace ib::bot
