#include "tools/bot/marks.hpp"

#include "rules/sim/shots/sight.hpp"

namespace ib::bot {
namespace {

constexpr float interception_range = 8; // tiles
constexpr float longest_shot = 20;      // tiles
constexpr float mine_standoff = 2.4F;   // tiles

std::optional<CannonMark> missile_to_shoot(const Picture& picture) {
    std::optional<CannonMark> mark;
    float nearest = interception_range;
    for (const MissileState& missile : picture.missiles) {
        const Vec2 to_self = picture.self.position - missile.position;
        const bool a_threat =
            missile.target == picture.self.id && dot(direction(missile.heading), to_self) > 0;
        if (a_threat && length(to_self) < nearest &&
            picture.terrain.clear_between(picture.self.position, missile.position)) {
            nearest = length(to_self);
            mark = {.thing = missile.id, .urgent = true};
        }
    }
    return mark;
}

/// At the foe's middle, or else at whichever edge shows past cover or armour.
std::optional<CannonMark> straight_shot(const Picture& picture, const Foe& foe, float girth) {
    const Vec2 self = picture.self.position;
    const Vec2 lead = lead_on(picture, self, foe);
    const Vec2 edge = perpendicular(normalized(lead - self)) * (foe.radius * 0.75F);
    for (const Vec2 offset : {Vec2{}, edge, -edge}) {
        if (first_strike(picture, self, lead + offset, girth, {foe.id, lead}).what == Struck::foe) {
            return CannonMark{.thing = foe.id, .offset = offset};
        }
    }
    return std::nullopt;
}

bool has_clear_shot_at(const Picture& picture, Vec2 point, float girth) {
    const Strike strike = first_strike(picture, picture.self.position, point, girth);
    return strike.what == Struck::nothing || strike.what == Struck::cover;
}

std::optional<CannonMark> foe_to_shoot(const Picture& picture, const Errand& errand,
                                       const std::vector<Id>& doomed, float girth) {
    const Vec2 self = picture.self.position;
    std::optional<CannonMark> best;
    Seconds highest = -never;
    const auto consider = [&](const std::optional<CannonMark>& mark, Seconds worth) {
        if (mark && worth > highest) {
            highest = worth;
            best = mark;
        }
    };
    for (const Foe& foe : picture.foes) {
        const float range = distance(self, foe.position);
        if (foe.shielded || range > longest_shot || (!foe.in_view && foe.id != errand.quarry)) {
            continue;
        }
        const bool is_doomed = std::find(doomed.begin(), doomed.end(), foe.id) != doomed.end();
        const Seconds worth = priority_of(picture, foe) - range / 3 + (foe.id == errand.quarry ? 1.0F : 0) -
                              (is_doomed ? 10.0F : 0);
        if (worth > highest) {
            consider(straight_shot(picture, foe, girth), worth);
        }
        // A barrel beside it does more than a shell would.
        for (const Clutter& thing : picture.clutter) {
            if (distance(thing.position, foe.position) < thing.blast_radius && !thing.burning &&
                picture.terrain.clear_between(thing.position, foe.position)) {
                const Strike strike = first_strike(picture, self, thing.position, girth);
                if (strike.what == Struck::cover && !strike.wall) {
                    consider(CannonMark{.offset = thing.position}, worth + 1);
                }
            }
        }
    }
    return best;
}

std::optional<CannonMark> indirect_shot(const Picture& picture, Vec2 point, Id foe, float girth) {
    const Vec2 self = picture.self.position;
    const CannonMark mark{.thing = foe, .offset = foe == Id::none ? point : Vec2{}};
    if (distance(self, point) > longest_shot) {
        return std::nullopt;
    }
    if (shells_to_clear(picture, self, point) && has_clear_shot_at(picture, point, girth)) {
        return mark;
    }
    if (tries_ricochets(picture) || foe == Id::none) {
        if (const auto mirror = find_ricochet(picture, self, point, foe)) {
            return CannonMark{mark.thing, mark.offset, mirror};
        }
    }
    return std::nullopt;
}

bool can_clear(const Picture& picture, Vec2 obstacle, float girth) {
    const bool too_near_a_mine =
        std::any_of(picture.mines.begin(), picture.mines.end(), [&](const MineState& mine) {
            return mine.position == obstacle && distance(picture.self.position, obstacle) < mine_standoff;
        });
    return (!too_near_a_mine || picture.since_progress() > 10) && has_clear_shot_at(picture, obstacle, girth);
}

} // namespace

std::optional<CannonMark> choose_mark(const Picture& picture, const Errand& errand,
                                      const std::vector<Id>& doomed) {
    const Weapon* cannon = picture.cannon();
    const float girth = cannon != nullptr ? cannon->radius : 0;
    std::optional<CannonMark> mark;
    if (cannon != nullptr && picture.skill.intercepts) {
        mark = missile_to_shoot(picture);
    }
    if (!mark && cannon != nullptr) {
        mark = foe_to_shoot(picture, errand, doomed, girth);
    }
    // Potshots at far enemies must not keep it from opening its way.
    const bool pressed = mark && (mark->urgent || picture.since_progress() < 2);
    if (!pressed && errand.obstacle && can_clear(picture, *errand.obstacle, girth)) {
        return CannonMark{.offset = *errand.obstacle};
    }
    if (errand.plate && !(mark && mark->urgent)) {
        const auto at_switch = indirect_shot(picture, *errand.plate, Id::none, girth);
        mark = at_switch ? at_switch : mark;
    }
    if (const Foe* quarry = find_by_id(picture.foes, errand.quarry);
        !mark && quarry != nullptr && cannon != nullptr) {
        mark = indirect_shot(picture, quarry->position, quarry->id, girth);
    }
    return mark;
}

std::optional<Vec2> aim_point_of(const Picture& picture, const CannonMark& mark) {
    const Vec2 self = picture.self.position;
    Vec2 point = mark.offset;
    if (const Foe* foe = find_by_id(picture.foes, mark.thing)) {
        point += lead_on(picture, mark.mirror ? mark.mirror->image_of(self) : self, *foe);
    } else if (const MissileState* missile = find_by_id(picture.missiles, mark.thing)) {
        point = sim::intercept_point(self, picture.own_kind.gun->speed, missile->position,
                                     direction(missile->heading) * missile->speed);
    } else if (mark.thing != Id::none) {
        return std::nullopt;
    }
    return mark.mirror ? mark.mirror->image_of(point) : point;
}

} // namespace ib::bot
