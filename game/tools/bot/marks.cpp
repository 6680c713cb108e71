#include "tools/bot/marks.hpp"

#include "base/core/lowest.hpp"
#include "tools/bot/priorities.hpp"

namespace ib::bot {
namespace {

constexpr float interception_range = 8; // tiles
constexpr float longest_shot = 20;      // tiles
constexpr float mine_standoff = 2.4F;   // tiles

std::optional<CannonMark> missile_to_shoot(const Knowledge& known) {
    Lowest<std::optional<CannonMark>> nearest{.score = interception_range};
    for (const MissileState& missile : known.missiles) {
        const Vec2 to_self = known.self.position - missile.position;
        const bool a_threat = missile.target == known.self.id && dot(direction(missile.heading), to_self) > 0;
        if (a_threat && length(to_self) < nearest.score &&
            known.terrain.clear_between(known.self.position, missile.position)) {
            nearest.offer(CannonMark{.thing = missile.id, .urgent = true}, length(to_self));
        }
    }
    return nearest.thing;
}

/// At the foe's middle, or else at whichever edge shows past cover or armour.
std::optional<CannonMark> straight_shot(const Knowledge& known, const Foe& foe, float girth) {
    const Vec2 self = known.self.position;
    const Vec2 lead = lead_on(known, self, foe);
    const Vec2 edge = perpendicular(normalized(lead - self)) * (foe.radius * 0.75F);
    for (const Vec2 offset : {Vec2{}, edge, -edge}) {
        if (first_strike(known, self, lead + offset, girth, {foe.id, lead}).what == Struck::foe) {
            return CannonMark{.thing = foe.id, .offset = offset};
        }
    }
    return std::nullopt;
}

bool has_clear_shot_at(const Knowledge& known, Vec2 point, float girth) {
    const Strike strike = first_strike(known, known.self.position, point, girth);
    return strike.what == Struck::nothing || strike.what == Struck::cover;
}

std::optional<CannonMark> foe_to_shoot(const Knowledge& known, const Task& errand,
                                       const std::vector<Id>& doomed, float girth) {
    const Vec2 self = known.self.position;
    Lowest<std::optional<CannonMark>> best;
    for (const Foe& foe : known.foes) {
        const float range = distance(self, foe.position);
        if (foe.shielded || range > longest_shot || (!foe.in_view && foe.id != errand.quarry)) {
            continue;
        }
        const bool is_doomed = std::ranges::count(doomed, foe.id) > 0;
        const Seconds cost = range / 3 - priority_of(known, foe) - (foe.id == errand.quarry ? 1.0F : 0) +
                             (is_doomed ? 10.0F : 0);
        if (const auto shot = cost < best.score ? straight_shot(known, foe, girth) : std::nullopt) {
            best.offer(shot, cost);
        }
        // A barrel beside it does more than a shell would.
        for (const Obstruction& thing : known.clutter) {
            if (distance(thing.position, foe.position) < thing.blast_radius && !thing.burning &&
                known.terrain.clear_between(thing.position, foe.position)) {
                const Strike strike = first_strike(known, self, thing.position, girth);
                if (strike.what == Struck::cover && !strike.wall) {
                    best.offer(CannonMark{.offset = thing.position}, cost - 1);
                }
            }
        }
    }
    return best.thing;
}

std::optional<CannonMark> indirect_shot(const Knowledge& known, Vec2 point, Id foe, float girth) {
    const Vec2 self = known.self.position;
    const CannonMark mark{.thing = foe, .offset = foe == Id::none ? point : Vec2{}};
    if (distance(self, point) > longest_shot) {
        return std::nullopt;
    }
    const Foe* quarry = find_by_id(known.foes, foe);
    const bool needs_the_cover = quarry != nullptr && quarry->defences.shut_range > 0;
    if (!needs_the_cover && shells_to_clear(known, self, point) && has_clear_shot_at(known, point, girth)) {
        return mark;
    }
    if (tries_ricochets(known) || foe == Id::none) {
        if (const auto mirror = find_ricochet(known, self, point, foe)) {
            return CannonMark{mark.thing, mark.offset, mirror};
        }
    }
    return std::nullopt;
}

/// For a cannon that shows its shell's path: swings that round, for the shortest that bounces onto a foe.
std::optional<CannonMark> shot_off_walls(const Knowledge& known, const Weapon& cannon) {
    constexpr int headings = 120;
    const Vec2 self = known.self.position;
    Lowest<std::optional<CannonMark>> shortest{.score = std::min(longest_shot, sim::shell_reach(cannon))};
    for (int index = 0; index < headings; ++index) {
        const Vec2 aim = direction(360.0F * static_cast<float>(index) / headings);
        Vec2 from = self;
        Vec2 way = aim;
        float flown = 0;
        for (int left = cannon.bounces; flown < shortest.score; --left) {
            const Strike strike =
                first_strike(known, from, from + way * (shortest.score - flown), cannon.radius);
            flown += distance(from, strike.point);
            if (strike.what == Struck::foe && left < cannon.bounces) {
                shortest.offer(CannonMark{.offset = self + aim * flown}, flown);
            }
            if (!known.terrain.ricochets(strike.wall, left)) {
                break;
            }
            from = strike.point;
            way = reflected(way, strike.wall->normal);
        }
    }
    return shortest.thing;
}

bool can_clear(const Knowledge& known, Vec2 obstacle, float girth) {
    const bool too_near_a_mine = std::ranges::any_of(known.mines, [&](const MineState& mine) {
        return mine.position == obstacle && distance(known.self.position, obstacle) < mine_standoff;
    });
    return (!too_near_a_mine || known.since_progress() > 10) && has_clear_shot_at(known, obstacle, girth);
}

} // namespace

std::optional<CannonMark> choose_mark(const Knowledge& known, const Task& errand,
                                      const std::vector<Id>& doomed) {
    const Weapon* cannon = known.cannon();
    const float girth = cannon != nullptr ? cannon->radius : 0;
    std::optional<CannonMark> mark;
    if (cannon != nullptr && known.skill.intercepts) {
        mark = missile_to_shoot(known);
    }
    if (!mark && cannon != nullptr) {
        mark = foe_to_shoot(known, errand, doomed, girth);
    }
    // Potshots at far enemies must not keep it from opening its way.
    const bool pressed = mark && (mark->urgent || known.since_progress() < 2);
    if (!pressed && errand.obstacle && can_clear(known, *errand.obstacle, girth)) {
        return CannonMark{.offset = *errand.obstacle};
    }
    if (errand.plate && !(mark && mark->urgent)) {
        const auto at_switch = indirect_shot(known, *errand.plate, Id::none, girth);
        mark = at_switch ? at_switch : mark;
    }
    if (const Foe* quarry = find_by_id(known.foes, errand.quarry);
        !mark && quarry != nullptr && cannon != nullptr) {
        mark = indirect_shot(known, quarry->position, quarry->id, girth);
    }
    if (!mark && cannon != nullptr && cannon->sight_line && tries_ricochets(known) &&
        std::ranges::any_of(known.foes, &Foe::in_view)) {
        mark = shot_off_walls(known, *cannon);
    }
    return mark;
}

std::optional<Vec2> aim_point_of(const Knowledge& known, const CannonMark& mark) {
    const Vec2 self = known.self.position;
    Vec2 point = mark.offset;
    if (const Foe* foe = find_by_id(known.foes, mark.thing)) {
        point += lead_on(known, mark.mirror ? mark.mirror->image_of(self) : self, *foe);
    } else if (const MissileState* missile = find_by_id(known.missiles, mark.thing)) {
        point = sim::intercept_point(self, known.own_kind.gun->speed, missile->position,
                                     direction(missile->heading) * missile->speed);
    } else if (mark.thing != Id::none) {
        return std::nullopt;
    }
    return mark.mirror ? mark.mirror->image_of(point) : point;
}

} // namespace ib::bot
