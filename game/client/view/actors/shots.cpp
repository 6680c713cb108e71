#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

constexpr float flying_height = 0.7F;

/// The player's are darts and the enemy's are balls, so they differ without colour.
void draw_shell(const Stage& stage, const ShellState& shell) {
    const Colour colour = stage.signals.of(shell.team);
    const Vec2 at = shell.position;
    const Vec2 ahead = normalized(shell.velocity);
    const float radius = std::max(shell.radius, 0.1F) * 1.3F;
    const float tail = std::min(length(shell.velocity) * 0.065F, 2.2F);
    stage.glow(at + shadow_fall * 0.5F, radius * 1.8F, stage.look.shadow);
    stage.glow(at, radius * 4, faded(colour, 0.65F));
    stage.painter.stroke(std::array<StrokePoint, 2>{
        {{at - ahead * tail, radius * 0.4F, faded(colour, 0)}, {at, radius * 1.6F, faded(colour, 0.9F)}}});
    if (shell.team == Team::friendly) {
        const auto dart = [&](float size, Colour fill) {
            const Vec2 aside = perpendicular(ahead) * (size * 0.8F);
            stage.painter.polygon(
                {at + ahead * (size * 1.9F), at + aside, at - ahead * (size * 3.2F), at - aside}, fill);
        };
        dart(radius * 1.15F, faded(lightened(colour, -0.45F), 0.55F));
        dart(radius, colour);
        dart(radius * 0.76F, white);
    } else {
        stage.painter.disc(at, radius * 1.3F, faded(lightened(colour, -0.6F), 0.85F));
        stage.painter.disc(at, radius * 1.08F, colour);
        stage.painter.disc(at, radius * 0.7F, rgb(0xfffbe8));
    }
}

void draw_missile(const Stage& stage, const MissileState& missile) {
    std::string name = "shots/" + missile.weapon;
    if (missile.team != Team::friendly) {
        name = "shots/enemy_missile";
    } else if (!stage.painter.atlas().has(name)) {
        name = "shots/missile";
    }
    const Colour colour = stage.signals.of(missile.team);
    const Pose pose{missile.position, missile.heading, 1.1F};
    stage.put_shadow(name, pose, flying_height);

    const Vec2 back = -direction(missile.heading);
    const Vec2 nozzle = missile.position + back * 0.28F;
    const float flicker = noise({stage.cycles(24), static_cast<float>(number_of(missile.id) % 64)}, 80);
    stage.glow(nozzle, 0.7F, faded(colour, 0.75F));
    stage.painter.stroke(std::array<StrokePoint, 3>{
        {{nozzle, 0.1F, white},
         {nozzle + back * 0.14F, 0.2F, white},
         {nozzle + back * (0.5F + 0.25F * flicker), 0.02F, lightened(colour, 0.6F)}}});
    stage.put(name, pose);
}

/// Height shows as distance from its shadow, and as size.
void draw_lob(const Stage& stage, const LobState& lob) {
    const Vec2 at = lob.position - Vec2{0, lob.height * 0.55F};
    const float scale = 1 + std::min(lob.height, 8.0F) * 0.13F;
    stage.glow(lob.position, 0.3F + lob.height * 0.04F, faded(ink, 0.6F));
    stage.glow(at, 0.6F * scale, faded(stage.signals.of(lob.team), 0.85F));
    const Vec2 climb = normalized(lob.landing - lob.position) + Vec2{0, (lob.progress - 0.5F) * 2.4F};
    stage.put("shots/lob", {at, heading_of(climb), scale});
}

void draw_flare(const Stage& stage, const FlareState& flare) {
    const float strength = smooth_ramp(1, 0.7F, flare.burnt);
    const Colour colour = lightened(stage.signals.of(flare.team), 0.3F);
    const Degrees angle = stage.cycles(0.5F) * 360 + static_cast<float>(number_of(flare.id) % 9 * 40);
    stage.glow(flare.position, 0.9F * strength, faded(colour, 0.8F));
    stage.put("effects/star", {flare.position, angle, 1.1F * strength, colour});
    stage.put("effects/star", {flare.position, -angle, 0.7F * strength});
}

} // namespace

void draw_ground_light(const Stage& stage) {
    const auto shine = [&](const auto& things, float radius, float strength) {
        for (const auto& thing : things) {
            if (stage.shows(thing.position, radius)) {
                stage.glow(thing.position, radius, faded(stage.signals.of(thing.team), strength));
            }
        }
    };
    if (stage.options.quality != Quality::low) {
        shine(stage.frame.shells, 1.2F, 0.24F);
        shine(stage.frame.missiles, 1.6F, 0.26F);
        shine(stage.frame.flares, 2.2F, 0.3F);
    }
    for (const PickupState& pickup : stage.frame.pickups) {
        stage.glow(pickup.position, 1.1F, faded(stage.signals.good, 0.25F));
    }
}

void draw_shots(const Stage& stage) {
    const auto draw_each = [&](const auto& things, float margin, auto draw) {
        for (const auto& thing : things) {
            if (stage.shows(thing.position, margin)) {
                draw(stage, thing);
            }
        }
    };
    draw_each(stage.frame.flares, 1, draw_flare);
    draw_each(stage.frame.shells, 2.5F, draw_shell);
    draw_each(stage.frame.missiles, 1.5F, draw_missile);
    draw_each(stage.frame.lobs, 12, draw_lob);
}

} // namespace ib::view
