#include "tools/bot/driver.hpp"

#include "rules/sim/shots/damage.hpp"
#include "rules/sim/tanks/driving.hpp"
#include "tools/bot/ramming.hpp"

#include <numeric>

namespace ib::bot {
namespace {

constexpr Seconds time_step = 0.05F;
/// A step is three ticks, which are driven at one, two and three thirds of its change of velocity.
constexpr float mean_of_step = 2.0F / 3;
constexpr Seconds tap = 0.1F;
constexpr std::array<Seconds, 2> longer_holds{0.25F, 0.6F};
constexpr Seconds price_of_a_hit = 4;   // the detour that it would make to avoid one
constexpr Seconds habit = 0.012F;       // in favour of the keys that are already down
constexpr Seconds off_the_map = 1000;   // for a place that the way does not reach
constexpr Seconds worth_a_boost = 1.2F; // of driving still to do
constexpr float boost_reserve = 0.35F;  // of the meter, kept for dodging
constexpr Seconds patience = 3;
constexpr Seconds wriggle = 0.35F;
constexpr Seconds burn_time = 0.25F;  // on ground that hurts, for which it reckons on the damage once
constexpr float risk_of_a_ram = 0.5F; // in shells, beyond that of touching its foe

/// The share of a hazard's harm that would get past its armour, with the hull at that heading.
float share_past_armour(const Knowledge& known, const Hazard& hazard, Degrees hull) {
    constexpr Degrees narrowest_trusted = 90;
    constexpr Degrees doubtful_edges = 40;
    constexpr float grazes = 0.2F;
    const Degrees arc = known.own_kind.armour_arc;
    const bool is_faced = arc >= narrowest_trusted && hazard.glances &&
                          sim::armour_faces(hull, arc - doubtful_edges, heading_of(hazard.velocity));
    return is_faced ? grazes : 1;
}

/// Moves a hull out of anything solid that it overlaps, and takes away its speed into it.
void keep_out_of_walls(const Knowledge& known, Vec2& position, Vec2& velocity) {
    const float radius = known.self.radius;
    const auto keep_from = [&](Vec2 point, float gap) {
        if (length_squared(position - point) < gap * gap) {
            const Vec2 out = normalized(position - point);
            position = point + out * gap;
            velocity -= out * std::min(0.0F, dot(velocity, out));
        }
    };
    for (const Tile tile : tiles_near(position, radius)) {
        if (known.terrain.at(tile).stops_tanks) {
            keep_from(nearest_in(tile, position), radius);
        }
    }
    if (known.base) {
        keep_from(*known.base, radius + known.rules.base.radius);
    }
}

/// In full on ground that hurts, and a little at its brink.
float ground_danger(const Knowledge& known, Vec2 position) {
    constexpr float brink = 0.2F; // tiles
    int nearby = 0;
    for (const Tile tile : tiles_near(position, brink)) {
        nearby = std::max(nearby, known.damage_at(tile));
    }
    return static_cast<float>(known.damage_at(tile_at(position))) + 0.03F * static_cast<float>(nearby);
}

/// For getting somewhere. A dash is all or nothing, so it is kept while any gun could bear.
bool can_spare_boost(const Knowledge& known) {
    if (known.own_kind.boost.dash) {
        return std::ranges::none_of(known.foes, [&](const Foe& foe) {
            return distance(foe.position, known.self.position) < foe.reach() &&
                   known.terrain.clear_between(foe.position, known.self.position);
        });
    }
    return known.cockpit.boost > (known.self.boosting ? boost_reserve : 1 - boost_reserve / 2);
}

/// For how long it would be dashing, if it now pressed the boost or did not.
Seconds dash_ahead(const Knowledge& known, bool boost) {
    const Boost& own = known.own_kind.boost;
    return own.dash && (boost || known.self.boosting) ? own.duration * known.cockpit.boost : 0;
}

/// Outside a dash. A hull that dashes gets nothing from holding boost.
sim::Drive drive_by_keys(const TankKind& kind, bool pressed, Vec2 throttle, bool boost, Vec2 carry) {
    return {pressed ? throttle : Vec2{}, kind.speed, pressed && boost && !kind.boost.dash, carry};
}

} // namespace

void Driver::drive(const Knowledge& known, const Travel& way, Command& command) {
    if (count_down(until_next_choice_)) {
        const bool stuck = is_stuck(known, way);
        keys_ = stuck ? Keys{nav::steps[random_.below(nav::steps.size())]} : choose(known, way);
        if (stuck && imagine(known, keys_, wriggle).burnt) {
            keys_ = choose(known, way);
        }
        until_next_choice_ = to_ticks(stuck ? wriggle : known.skill.key_interval);
    }
    command.set_drive(corner_of(keys_.way));
    command.boost = keys_.boost;
}

bool Driver::is_stuck(const Knowledge& known, const Travel& way) {
    const Vec2 self = known.self.position;
    const bool arrived = way.cost(tile_at(self)) == 0;
    const bool stuck = known.tick - std::max(anchored_at_, known.last_progress) > to_ticks(patience);
    if (arrived || stuck || distance(self, anchor_) > 1) {
        anchor_ = self;
        anchored_at_ = known.tick;
    }
    return stuck && !arrived;
}

Driver::Keys Driver::choose(const Knowledge& known, const Travel& way) {
    list_hazards(known, hazards_);
    const Vec2 self = known.self.position;
    // On ice a key must be held for longer before it tells.
    const float grip = std::clamp(known.terrain.under(self).grip, 0.05F, 1.0F);
    const Seconds shortest = std::max(tap / std::sqrt(grip), known.skill.key_interval);
    const float needed = known.self.boosting ? 0 : known.own_kind.boost.restart;
    const bool dashes = known.own_kind.boost.dash;
    const bool can_boost =
        known.skill.boosts && (dashes ? known.cockpit.boost_ready : known.cockpit.boost > needed);
    if (const std::optional<Tile> ram = way_to_ram(known)) {
        if (const Forecast run = imagine(known, {*ram, true}, longer_holds.front());
            !run.burnt && run.danger < risk_of_a_ram) {
            return {*ram, true};
        }
    }
    // A stalemate is worse than a scratch.
    const Seconds price = price_of_a_hit * (known.cockpit.shield > 1 ? 0.02F : 1) /
                          std::max(1.0F, known.since_progress() / patience - 3);

    Keys best;
    Seconds lowest = never;
    float least_danger = 0;
    const auto weigh = [&](Keys keys) {
        const Forecast brief = imagine(known, keys, shortest);
        float danger = brief.danger;
        for (const Seconds held : longer_holds) {
            if (danger > 0 && keys.way != Tile{}) {
                danger = std::min(danger, imagine(known, keys, held).danger);
            }
        }
        const Seconds cost = std::min(way.cost_at(brief.rest), off_the_map) + danger * price -
                             (keys.way == keys_.way ? habit : 0);
        if (cost < lowest) {
            lowest = cost;
            least_danger = danger;
            best = keys;
        }
    };
    weigh({});
    for (const Tile step : nav::steps) {
        weigh({step});
    }
    if (can_boost && least_danger > 0.3F) {
        for (const Tile step : nav::steps) {
            weigh({step, true});
        }
    } else if (can_boost && best.way != Tile{} && grip == 1 && way.cost(tile_at(self)) > worth_a_boost &&
               can_spare_boost(known)) {
        best.boost = imagine(known, {best.way, true}, longer_holds.front()).danger <= least_danger;
    }
    return best;
}

/// The tank's motion by the rules' own traction, as a player has a feel for it:
/// no props, no other tanks, no recoil.
Driver::Forecast Driver::imagine(const Knowledge& known, Keys keys, Seconds held) {
    const TankKind& kind = known.own_kind;
    Vec2 position = known.self.position;
    Vec2 velocity = known.self.velocity;
    const Vec2 throttle = normalized(corner_of(keys.way));
    exposures_.assign(hazards_.size(), 0);
    std::optional<Vec2> rest; // a belt takes it on from there
    float burning = 0;
    const Seconds dash = dash_ahead(known, keys.boost);
    const Degrees hull = keys.way != Tile{} ? heading_of(throttle) : known.self.hull;
    const bool ground_can_hurt = known.terrain.lively() || !known.coming_harm.empty();
    for (Seconds time = 0; time < foresight - time_step / 2;) {
        const bool dashing = time < dash - time_step / 2;
        const bool pressed = dashing || (time < held - time_step / 2 && keys.way != Tile{});
        const Vec2 carry = known.terrain.carry_at(position);
        const bool at_rest = !pressed && velocity == Vec2{} && carry == Vec2{};
        if (!rest && carry != Vec2{} && time > held && distance(velocity, carry) < 0.1F) {
            rest = position;
        }
        const Vec2 start = position;
        if (!at_rest) {
            const sim::Drive drive = dashing ? sim::Drive{direction(hull), kind.speed, true, carry}
                                             : drive_by_keys(kind, pressed, throttle, keys.boost, carry);
            const Vec2 reached =
                sim::driven_velocity(kind, known.terrain.under(position), drive, velocity, time_step);
            position += mix(velocity, reached, mean_of_step) * time_step;
            velocity = reached;
            keep_out_of_walls(known, position, velocity);
        }
        const Seconds next = at_rest ? foresight : time + time_step;
        if (!dashing) {
            expose(known, {start, position, time, next, hull});
        }
        if (!dashing && ground_can_hurt) {
            burning += ground_danger(known, position) * (next - time) / burn_time;
        }
        time = next;
    }
    return {rest.value_or(position), std::accumulate(exposures_.begin(), exposures_.end(), burning),
            burning >= time_step / burn_time};
}

void Driver::expose(const Knowledge& known, const Stretch& stretch) {
    // What is far off may yet be dodged, or may not come.
    const float urgency = 1 - stretch.from / (2 * foresight);
    for (std::size_t index = 0; index < hazards_.size(); ++index) {
        const Hazard& hazard = hazards_[index];
        const float depth = exposure_to(hazard, stretch.start, stretch.end, stretch.from, stretch.until);
        if (depth > 0) {
            exposures_[index] = std::max(exposures_[index],
                                         depth * hazard.weight * (hazard.velocity == Vec2{} ? 1 : urgency) *
                                             share_past_armour(known, hazard, stretch.hull));
        }
    }
}

} // namespace ib::bot
