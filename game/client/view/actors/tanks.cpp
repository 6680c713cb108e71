#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

constexpr Seconds hit_flash_time = 0.17F;
/// A tank whose `min_turn` is this much has a wheel for a hull.
constexpr Degrees spinning_turn = 60;
constexpr float hull_height = 0.26F;
constexpr float turret_height = 0.13F;

struct TankPose {
    TankSprites sprites;
    Pose hull;
    Pose turret;
    float altitude = 0;
};

/// The stand-ins are red, which a player must never be.
TankSprites sprites_of_tank(const DrawPass& pass, const TankState& tank) {
    const bool as_standard = is_players(tank.team) && !tank.ally &&
                             !pass.painter.atlas().has("tanks/" + std::string(tank.sprite) + "_hull");
    return sprites_for(pass, as_standard ? std::string_view("player") : tank.sprite, tank.radius);
}

/// With recoil, the jolt of a hit, the shudder of a wind-up and the drop of an arrival.
TankPose pose_of(const DrawPass& pass, const TankState& tank, const TankPast& past) {
    TankPose pose{sprites_of_tank(pass, tank)};
    if (const SeatLook* const owner = owner_among(pass.seats, tank.team, tank.id);
        owner != nullptr || tank.ally) {
        const std::string_view paint = owner != nullptr ? owner->paint : platform::in_cyan;
        pose.sprites.hull.insert(0, paint);
        pose.sprites.turret.insert(0, paint);
    }
    const Vec2 recoil = direction(tank.turret) * -smooth_ramp(0.24F, 0, pass.since(past.fired));
    const Vec2 jolt = direction(past.hit_heading) * (0.07F * smooth_ramp(0.18F, 0, pass.since(past.hit)));
    const Vec2 shudder =
        perpendicular(direction(tank.turret)) * (0.014F * tank.windup * wave(pass.cycles(17)));
    pose.altitude = 1 - ease_out(pass.since(past.arrived) / 0.25F);
    const float scale = pose.sprites.scale * (1 + 0.5F * pose.altitude);
    // As the other side loses sight of it, an enemy fades away, and a friend only dims.
    const float presence = tank.team == Team::enemy ? ramp(1, 0.1F, tank.obscurity) : 1;
    const Colour shade = mix(white, rgb(0x8490c4), tank.obscurity);
    const Colour tint = faded(mix(rgb(0x4a4c5c), shade, past.power), presence * (1 - pose.altitude * 0.8F));
    const Degrees spin =
        tank.defences.min_turn >= spinning_turn ? fraction_of(pass.cycles(0.2F / tank.radius)) * 360 : 0;
    pose.hull = {tank.position + jolt + recoil * 0.03F, tank.hull + spin, scale, tint};
    pose.turret = {tank.position + jolt + recoil * 0.13F + shudder, tank.turret, scale, tint};
    return pose;
}

Finish treads_of(const TankPast& past) {
    constexpr std::array treads{Finish::plain, Finish::rolled_on, Finish::rolled_back};
    return treads[static_cast<std::size_t>(past.tread_travel * 3) % treads.size()];
}

void draw_boost_flames(const DrawPass& pass, const TankState& tank) {
    const Vec2 back = -direction(tank.hull);
    const Colour colour = pass.colour_of(tank.team, tank.id);
    for (const float side : {-0.3F, 0.3F}) {
        const Vec2 nozzle = tank.position + (back * 1.2F + perpendicular(back) * side) * tank.radius;
        const Vec2 tip = nozzle + back * (0.6F + 0.3F * noise({pass.cycles(20), side * 9}, 60));
        pass.painter.stroke(std::array<StrokePoint, 2>{
            {{nozzle, 0.22F, colour, 0.1F}, {tip, 0.04F, faded(colour, 0.2F), 0.04F}}});
        pass.painter.stroke(
            std::array<StrokePoint, 2>{{{nozzle, 0.1F, white}, {mix(nozzle, tip, 0.6F), 0, white}}});
    }
}

/// A dash leaves copies of the hull behind it, and a ram pushes a bow wave.
void draw_rush(const DrawPass& pass, const TankState& tank, const TankPose& pose, BoostStyle style) {
    const Colour colour = lightened(pass.colour_of(tank.team, tank.id), 0.5F);
    for (const float step : {3.0F, 2.0F, 1.0F}) {
        const Colour faint = faded(colour, 0.65F - 0.16F * step);
        if (style == BoostStyle::dash) {
            pass.put(pose.sprites.hull, {tank.position - tank.velocity * (0.032F * step), tank.hull,
                                         pose.hull.scale, faint, Finish::silhouette});
        } else if (style == BoostStyle::ram) {
            const Degrees width = 150 - 30 * step;
            pass.painter.arc(tank.position, tank.radius + 0.28F + 0.16F * step, tank.hull - width / 2, width,
                             0.1F, faded(white, 0.95F - 0.2F * step));
        }
    }
}

void draw_tank(const DrawPass& pass, const TankState& tank, const TankPast& past) {
    TankPose pose = pose_of(pass, tank, past);
    if (tank.boosting) {
        draw_boost_flames(pass, tank);
        if (const std::optional<Seat> seat = pass.frame.seat_of(tank.id)) {
            draw_rush(pass, tank, pose, pass.frame.cockpits[*seat].boost_style);
        }
    }
    pass.put_shadow(pose.sprites.hull, pose.hull, hull_height + pose.altitude * 2);
    pose.hull.finish = treads_of(past);
    pass.put(pose.sprites.hull, pose.hull);
    if (pass.options.quality != Quality::low) {
        pass.put_shadow(pose.sprites.turret, pose.turret, turret_height + pose.altitude);
    }
    pass.put(pose.sprites.turret, pose.turret);
    draw_shutters(pass, tank, past);

    const float flash = pass.options.flash * ramp(hit_flash_time, 0.06F, pass.since(past.hit_flash.last()));
    if (flash > 0) {
        pose.hull.finish = pose.turret.finish = Finish::silhouette;
        pose.hull.tint = pose.turret.tint = faded(white, flash * (tank.radius > 1 ? 0.5F : 0.92F));
        pass.put(pose.sprites.hull, pose.hull);
        pass.put(pose.sprites.turret, pose.turret);
    }
}

/// The part swells inside a ring that closes as it returns.
void draw_stump(const DrawPass& pass, const StumpState& stump, const TankState& boss) {
    const Vec2 at = boss.position + rotated(stump.offset, boss.hull);
    const TankSprites sprites = sprites_for(pass, stump.sprite, stump.radius);
    const float swell = stump.progress * (0.8F + 0.06F * wave(pass.cycles(2.5F)));
    pass.painter.disc(at, stump.radius * 0.85F, faded(ink, 0.8F));
    pass.put(sprites.turret, {at, boss.hull, sprites.scale * swell, lightened(pass.signals.good, 0.4F)});
    pass.painter.ring(at, stump.radius, 0.16F, ink);
    pass.painter.arc(at, stump.radius, -90, 360 * stump.progress, 0.1F, pass.signals.good);
}

template <class Filter>
void draw_tanks_that(const DrawPass& pass, const TankMemory& memory, Filter passes) {
    // Parts ride on top of their boss.
    for (const bool mounted : {false, true}) {
        for (const TankState& tank : pass.frame.tanks) {
            if (tank.health > 0 && (tank.mounted_on != Id::none) == mounted && passes(tank) &&
                pass.shows(tank.position, tank.radius + 1.5F)) {
                draw_tank(pass, tank, memory.of(tank.id));
            }
        }
    }
    for (const StumpState& stump : pass.frame.stumps) {
        if (const TankState* boss = find_by_id(pass.frame.tanks, stump.mounted_on)) {
            draw_stump(pass, stump, *boss);
        }
    }
}

} // namespace

TankSprites sprites_for(const DrawPass& pass, std::string_view sprite, float radius) {
    constexpr float largest_small_tank = 0.7F;
    const std::string stem = "tanks/" + std::string(sprite);
    if (pass.painter.atlas().has(stem + "_hull")) {
        return {stem + "_hull", stem + "_turret"};
    }
    const StandIns& stand_ins = pass.looks.stand_ins;
    const KindSprite& other = radius > largest_small_tank ? stand_ins.large_tank : stand_ins.tank;
    return {other.name + "_hull", other.name + "_turret", other.scale_for(radius)};
}

void draw_tanks(const DrawPass& pass, const TankMemory& memory) {
    draw_tanks_that(pass, memory, [](const TankState& /*tank*/) { return true; });
}

void draw_tanks_again(const DrawPass& pass, const TankMemory& memory) {
    draw_tanks_that(pass, memory, [](const TankState& tank) { return !tank.concealed; });
}

void draw_concealed_tanks(const DrawPass& pass, const TankMemory& memory) {
    for (const TankState& tank : pass.frame.tanks) {
        if (tank.health > 0 && tank.concealed && pass.shows(tank.position, tank.radius + 1)) {
            TankPose pose = pose_of(pass, tank, memory.of(tank.id));
            const float presence = is_players(tank.team) ? 0.8F : 0.5F;
            pose.hull.tint = faded(white, presence / 2);
            pose.turret.tint = faded(white, presence);
            pass.put(pose.sprites.hull, pose.hull);
            pass.put(pose.sprites.turret, pose.turret);
        }
    }
}

void draw_players_again(const DrawPass& pass, const TankMemory& memory) {
    for (const TankState& tank : pass.frame.players()) {
        const TankPast& past = memory.of(tank.id);
        if (tank.health > 0 && !tank.concealed && pass.since(past.hit_flash.last()) > hit_flash_time) {
            TankPose pose = pose_of(pass, tank, past);
            pose.hull.tint = faded(pose.hull.tint, 0.55F);
            pose.hull.finish = treads_of(past);
            pass.put(pose.sprites.hull, pose.hull);
            pass.put(pose.sprites.turret, pose.turret);
        }
    }
}

void draw_ghost(const DrawPass& pass, const TankState& tank) {
    const TankSprites sprites = sprites_of_tank(pass, tank);
    const Colour tint = faded(lightened(pass.signals.player, 0.6F), 0.38F);
    pass.put(sprites.hull, {tank.position, tank.hull, sprites.scale, tint, Finish::silhouette});
    pass.put(sprites.hull, {tank.position, tank.hull, sprites.scale, faded(white, 0.2F)});
    pass.put(sprites.turret, {tank.position, tank.turret, sprites.scale, faded(white, 0.45F)});
}

} // namespace ib::view
