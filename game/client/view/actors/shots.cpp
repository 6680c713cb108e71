#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

constexpr float flying_height = 0.7F;

template <class Round>
Colour light_of(const DrawPass& pass, const Round& round) {
    return pass.colour_of(round.team, round.shooter);
}

/// A frame does not say whose it is, so among several players it has no one's colour.
Colour light_of(const DrawPass& pass, const FlareState& flare) {
    return pass.shared() && is_players(flare.team) ? rgb(0xfff0c8) : pass.signals.of(flare.team);
}

/// Friendly ones are darts and the enemy's are balls, so they differ without colour.
void draw_shell(const DrawPass& pass, const ShellState& shell) {
    const Colour colour = pass.colour_of(shell.team, shell.shooter);
    const Vec2 at = shell.position;
    const Vec2 ahead = normalized(shell.velocity);
    const float radius = std::max(shell.radius, 0.1F) * 1.3F;
    const float tail = std::min(length(shell.velocity) * 0.065F, 2.2F);
    if (pass.options.quality != Quality::low && !pass.shared()) {
        pass.glow(at + shadow_fall * 0.5F, radius * 1.8F, pass.look.shadow);
        pass.glow(at, radius * 4, faded(colour, 0.65F));
    }
    pass.painter.stroke(std::array<StrokePoint, 2>{
        {{at - ahead * tail, radius * 0.4F, faded(colour, 0)}, {at, radius * 1.6F, faded(colour, 0.9F)}}});
    if (is_players(shell.team)) {
        const auto dart = [&](float size, Colour fill) {
            const Vec2 aside = perpendicular(ahead) * (size * 0.8F);
            pass.painter.polygon(
                {at + ahead * (size * 1.9F), at + aside, at - ahead * (size * 3.2F), at - aside}, fill);
        };
        dart(radius * 1.15F, faded(lightened(colour, -0.45F), 0.55F));
        dart(radius, colour);
        dart(radius * (pass.shared() ? 0.45F : 0.76F), white);
    } else {
        pass.painter.disc(at, radius * 1.3F, faded(lightened(colour, -0.6F), 0.85F));
        pass.painter.disc(at, radius * 1.08F, colour);
        pass.painter.disc(at, radius * 0.7F, rgb(0xfffbe8));
    }
}

void draw_missile(const DrawPass& pass, const MissileState& missile) {
    const Looks& looks = pass.looks;
    const KindSprite& chosen = looks.missile(missile.weapon).sprite;
    // An enemy's never takes its weapon's name, so that the two sides' missiles differ in shape.
    const KindSprite sprite =
        is_players(missile.team)
            ? pass.first_that_exists({chosen, {"shots/" + missile.weapon}, looks.stand_ins.missile})
            : pass.first_that_exists({chosen, looks.stand_ins.enemy_missile});
    const Colour colour = pass.colour_of(missile.team, missile.shooter);
    const Pose pose{missile.position, missile.heading, 1.1F};
    pass.put_shadow(sprite.name, pose, flying_height);

    const Vec2 back = -direction(missile.heading);
    const Vec2 nozzle = missile.position + back * 0.28F;
    const float flicker = noise({pass.cycles(24), static_cast<float>(number_of(missile.id) % 64)}, 80);
    pass.glow(nozzle, 0.7F, faded(colour, 0.75F));
    pass.painter.stroke(std::array<StrokePoint, 3>{
        {{nozzle, 0.1F, white},
         {nozzle + back * 0.14F, 0.2F, white},
         {nozzle + back * (0.5F + 0.25F * flicker), 0.02F, lightened(colour, 0.6F)}}});
    pass.put(pass.painted(sprite.name, missile.team, missile.shooter), pose);
}

/// Height shows as distance from its shadow, and as size.
void draw_lob(const DrawPass& pass, const LobState& lob) {
    const Vec2 at = lob.position - Vec2{0, lob.height * 0.55F};
    const float scale = 1 + std::min(lob.height, 8.0F) * 0.13F;
    pass.glow(lob.position, 0.3F + lob.height * 0.04F, faded(ink, 0.6F));
    pass.glow(at, 0.6F * scale, faded(pass.colour_of(lob.team, lob.shooter), 0.85F));
    const Vec2 climb = normalized(lob.landing - lob.position) + Vec2{0, (lob.progress - 0.5F) * 2.4F};
    pass.put("shots/lob", {at, heading_of(climb), scale});
}

void draw_flare(const DrawPass& pass, const FlareState& flare) {
    const float strength = smooth_ramp(1, 0.7F, flare.burnt);
    const Colour colour = lightened(light_of(pass, flare), 0.3F);
    const Degrees angle = pass.cycles(0.5F) * 360 + static_cast<float>(number_of(flare.id) % 9 * 40);
    pass.glow(flare.position, 0.9F * strength, faded(colour, 0.8F));
    pass.put("effects/star", {flare.position, angle, 1.1F * strength, colour});
    pass.put("effects/star", {flare.position, -angle, 0.7F * strength});
}

} // namespace

void draw_ground_light(const DrawPass& pass) {
    const auto shine = [&](const auto& things, float radius, float strength) {
        pass.draw_each(things, radius, [&](const DrawPass&, const auto& thing) {
            pass.glow(thing.position, radius, faded(light_of(pass, thing), strength));
        });
    };
    if (pass.options.quality != Quality::low) {
        if (!pass.shared()) { // or their colours would run together
            shine(pass.frame.shells, 1.2F, 0.24F);
            shine(pass.frame.missiles, 1.6F, 0.26F);
        }
        shine(pass.frame.flares, 2.2F, 0.3F);
        for (const PickupState& pickup : pass.frame.pickups) {
            pass.glow(pickup.position, 1.1F, faded(pass.signals.good, 0.25F));
        }
    }
}

void draw_shots(const DrawPass& pass) {
    pass.draw_each(pass.frame.flares, 1, draw_flare);
    pass.draw_each(pass.frame.shells, 2.5F, draw_shell);
    pass.draw_each(pass.frame.missiles, 1.5F, draw_missile);
    pass.draw_each(pass.frame.lobs, 12, draw_lob);
}

} // namespace ib::view
