#include "client/view/effects/boss_deaths.hpp"

#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

constexpr Seconds turret_flight = 1;
constexpr Seconds remembered = 14;
constexpr float turret_throw = 2.4F; // times the hull's radius
constexpr Colour furnace = rgb(0xffd9a0);
constexpr Colour burnt = rgb(0x5c5a60);

/// It shudders harder, and glows hotter, as the end nears.
void draw_throes(const DrawPass& pass, const TankState& boss, float share) {
    const TankSprites sprites = sprites_for(pass, boss.sprite, boss.radius);
    const Vec2 shudder =
        Vec2{wave(pass.cycles(13)), wave(pass.cycles(17))} * (0.07F * share * pass.options.shake);
    const Pose hull{boss.position + shudder, boss.hull, sprites.scale * (1 + 0.08F * share * share)};
    const Pose turret{hull.at + shudder, boss.turret + 200 * share * share, hull.scale};
    pass.put_shadow(sprites.hull, hull, 0.26F);
    for (const auto& [sprite, pose] : {std::pair{sprites.hull, hull}, {sprites.turret, turret}}) {
        const Colour heat = faded(furnace, share * share * mix(0.3F, 0.9F, pass.options.flash));
        pass.put(sprite, pose);
        pass.put(sprite, {pose.at, pose.angle, pose.scale, heat, Finish::silhouette});
    }
}

void draw_shafts_of_light(const DrawPass& pass, const TankState& boss, float share) {
    constexpr int shafts = 7;
    const Colour colour = faded(furnace, mix(0.25F, 0.8F, pass.options.flash));
    const Colour clear = faded(furnace, 0);
    for (int shaft = 0; shaft < shafts; ++shaft) {
        const float opens = 0.15F + 0.7F * static_cast<float>(shaft) / shafts;
        const Vec2 way = direction(boss.hull + 137.5F * static_cast<float>(shaft) + 14 * share);
        const Vec2 tip = way * (boss.radius * 3.6F * ease_out(ramp(opens, opens + 0.2F, share)));
        const Vec2 spread = perpendicular(tip) * 0.09F;
        const Vec2 root = boss.position;
        pass.painter.quad({root, root, root + tip + spread, root + tip - spread},
                          {colour, colour, clear, clear});
    }
}

/// `flown` runs from 0, on the hull, to 1, on the ground.
void draw_thrown_turret(const DrawPass& pass, const TankState& boss, Vec2 lands, float flown, float opacity) {
    const TankSprites sprites = sprites_for(pass, boss.sprite, boss.radius);
    const float height = 4 * flown * (1 - flown);
    Pose pose{mix(boss.position, lands, flown), boss.turret + 200 + 620 * flown, sprites.scale,
              faded(mix(white, burnt, flown), opacity)};
    pass.put_shadow(sprites.turret, pose, 0.1F + height);
    pose.at.y -= 1.6F * height;
    pose.scale *= 1 + 0.6F * height;
    pass.put(sprites.turret, pose);
}

} // namespace

void BossDeaths::advance(const Frame& before, const Frame& frame, Moment now) {
    std::erase_if(deaths_, [&](const Death& death) { return now - death.began > remembered; });
    for (const Event& event : frame.events) {
        const TankState* boss = find_by_id(before.tanks, event.subject);
        if (event.kind == EventKind::tank_destroyed && boss != nullptr && boss->phases_left > 0) {
            // Past the victor, since that way there is likely to be open ground.
            const Degrees way = bearing(boss->position, frame.player(0).position) + 35;
            deaths_.push_back({*boss, now, boss->position + direction(way) * (boss->radius * turret_throw)});
        }
    }
}

std::optional<Vec2> BossDeaths::focus(Moment now) const {
    const bool any = !deaths_.empty() && now - deaths_.back().began < death_throes;
    return any ? std::optional(deaths_.back().boss.position) : std::nullopt;
}

void BossDeaths::hide_wrecks(Frame& frame, Moment now) const {
    for (const Death& death : deaths_) {
        std::erase_if(frame.props, [&](const PropState& prop) {
            return now - death.began < death_throes && prop.wreck_of == death.boss.sprite &&
                   distance(prop.position, death.boss.position) < 2 * death.boss.radius;
        });
    }
}

void BossDeaths::draw_hulls(const DrawPass& pass) const {
    for (const auto& [boss, began, turret_lands] : deaths_) {
        const Seconds age = pass.since(began);
        if (age < death_throes) {
            draw_throes(pass, boss, ramp(0, death_throes, age));
        } else if (age >= death_throes + turret_flight) {
            draw_thrown_turret(pass, boss, turret_lands, 1, ramp(remembered, remembered - 2, age));
        }
    }
}

void BossDeaths::draw_above(const DrawPass& pass) const {
    for (const auto& [boss, began, turret_lands] : deaths_) {
        const Seconds age = pass.since(began);
        if (age < death_throes) {
            draw_shafts_of_light(pass, boss, ramp(0, death_throes, age));
        } else if (age < death_throes + turret_flight) {
            draw_thrown_turret(pass, boss, turret_lands, (age - death_throes) / turret_flight, 1);
        }
    }
}

} // namespace ib::view
