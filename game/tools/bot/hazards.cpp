#include "tools/bot/hazards.hpp"

#include "tools/bot/company.hpp"

namespace ib::bot {
namespace {

constexpr float safe_margin = 0.35F; // tiles by which it likes to be missed
constexpr float aimed_weight = 0.12F;
constexpr float sight_line_weight = 0.6F;
constexpr float hull_weight = 0.15F;
constexpr float courtesy_weight = 0.1F; // of a person's way or line of fire; a bot's counts for half
constexpr Seconds timing_slack = 0.15F;

void add_shell(const Knowledge& known, const ShellState& shell, std::vector<Hazard>& hazards) {
    const Weapon* weapon = find_named(known.rules.weapons, shell.weapon);
    Vec2 start = shell.position;
    Vec2 velocity = shell.velocity;
    Seconds time = -known.skill.reaction;
    for (int bounces = weapon != nullptr ? weapon->bounces : 0;; --bounces) {
        const auto wall = known.terrain.cast(start, start + velocity * (foresight - time));
        const Seconds end = wall ? mix(time, foresight, wall->fraction) : foresight;
        hazards.push_back({.position = start - velocity * time,
                           .velocity = velocity,
                           .radius = shell.radius,
                           .from = time,
                           .until = end,
                           .weight = weapon != nullptr ? static_cast<float>(std::max(1, weapon->damage)) : 1,
                           .glances = true});
        if (!known.terrain.ricochets(wall, bounces)) {
            return;
        }
        start = wall->point;
        velocity = reflected(velocity, wall->normal);
        time = end;
    }
}

void add_foe(const Knowledge& known, const Foe& foe, std::vector<Hazard>& hazards) {
    hazards.push_back({.position = foe.position,
                       .velocity = foe.velocity,
                       .radius = foe.radius,
                       .until = foe.charging ? foresight : foresight / 2,
                       .weight = foe.charging ? 2 : hull_weight * (foe.reach() > 0 ? 1 : 0.1F)});
    for (std::size_t leg = 1; leg < foe.sight_line.size(); ++leg) {
        hazards.push_back({.position = foe.sight_line[leg - 1],
                           .lane = foe.sight_line[leg] - foe.sight_line[leg - 1],
                           .radius = foe.rams() ? foe.radius : safe_margin / 2,
                           .from = (1 - foe.windup) * foresight / 2,
                           .weight = sight_line_weight});
    }
    // From close by there is no time to dodge a shell once it is seen, so the tell has to do.
    if (const auto& gun = foe.kind->gun;
        foe.windup > 0 && foe.sight_line.empty() && gun && gun->round == Round::shell) {
        const Seconds wait = (1 - foe.windup) * gun->windup - known.skill.reaction;
        const Vec2 velocity = direction(foe.turret) * gun->speed;
        const auto wall = known.terrain.cast(foe.position, foe.position + velocity);
        hazards.push_back({.position = foe.position + direction(foe.turret) * foe.radius - velocity * wait,
                           .velocity = velocity,
                           .radius = gun->radius + safe_margin / 2,
                           .from = wait,
                           .until = wait + (wall ? wall->fraction : 1),
                           .weight = mix(aimed_weight, sight_line_weight, foe.windup),
                           .glances = true});
    }
}

void add_friend(const Friend& other, std::vector<Hazard>& hazards) {
    const float weight = other.person ? courtesy_weight : courtesy_weight / 2;
    hazards.push_back(
        {.position = other.position, .velocity = other.velocity, .radius = other.radius, .weight = weight});
    if (other.lane != Vec2{}) {
        hazards.push_back({.position = other.position, .lane = other.lane, .weight = weight});
    }
}

} // namespace

void list_hazards(const Knowledge& known, std::vector<Hazard>& hazards) {
    hazards.clear();
    for (const ShellState& shell : known.shells) {
        add_shell(known, shell, hazards);
    }
    for (const MissileState& missile : known.missiles) {
        hazards.push_back(
            {.position = missile.position,
             .velocity = direction(missile.heading) * missile.speed + known.terrain.wind_at(missile.position),
             .radius = 2 * safe_margin,
             .weight = sight_line_weight,
             .glances = true});
    }
    for (const IncomingLob& lob : known.lobs) {
        hazards.push_back({.position = lob.landing,
                           .radius = lob.blast_radius,
                           .from = std::min(lob.time_left, foresight) - timing_slack,
                           .until = lob.time_left + timing_slack,
                           .weight = 1.5F});
    }
    for (const MineState& mine : known.mines) {
        hazards.push_back({.position = mine.position,
                           .velocity = known.terrain.carry_at(mine.position),
                           .radius = mine.trigger_radius,
                           .weight = 1.5F});
    }
    for (const Obstruction& thing : known.clutter) {
        if (thing.burning && thing.blast_radius > 0) {
            hazards.push_back({.position = thing.position, .radius = thing.blast_radius, .weight = 2});
        }
    }
    for (const Foe& foe : known.foes) {
        if (foe.in_view) {
            add_foe(known, foe, hazards);
        }
    }

    for (const Friend& other : known.friends) {
        if (other.alive()) {
            add_friend(other, hazards);
        }
    }
    if (const std::optional<Vec2> exit = exit_to_keep_off(known)) {
        hazards.push_back({.position = *exit, .radius = known.rules.battle.touch_radius, .weight = 2});
    }
    const Vec2 self = known.self.position;
    const float roaming = known.own_kind.speed * known.own_kind.boost.factor * foresight;
    for (Hazard& hazard : hazards) {
        hazard.radius += known.self.radius;
    }
    std::erase_if(hazards, [&](const Hazard& hazard) {
        const Vec2 far_end = hazard.position + hazard.lane + hazard.velocity * hazard.until;
        return hazard.until <= 0 ||
               distance(self, nearest_on_segment(self, hazard.position, far_end)) > hazard.radius + roaming;
    });
}

float exposure_to(const Hazard& hazard, Vec2 start, Vec2 end, Seconds from, Seconds until) {
    if (until < hazard.from || from > hazard.until) {
        return 0;
    }
    // As seen from the hazard, which then stands still.
    const Vec2 first = start - hazard.position - hazard.velocity * std::max(from, hazard.from);
    const Vec2 last = end - hazard.position - hazard.velocity * std::min(until, hazard.until);
    const Vec2 gap = hazard.lane == Vec2{} ? nearest_on_segment({}, first, last)
                                           : last - nearest_on_segment(last, {}, hazard.lane);
    const float outer = hazard.radius + safe_margin;
    if (length_squared(gap) >= outer * outer) {
        return 0;
    }
    const float miss = length(gap) - hazard.radius;
    return miss < 0 ? 0.6F - 0.4F * miss / hazard.radius : 0.3F * (1 - miss / safe_margin);
}

} // namespace ib::bot
