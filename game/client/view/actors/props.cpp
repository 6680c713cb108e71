#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

/// Three tongues, each flickering in its own time.
void draw_flames(const DrawPass& pass, const PropState& prop, float size) {
    for (const float place : {-1.0F, 1.0F, 0.0F}) {
        const float flicker =
            noise({pass.cycles(6), place * 3 + static_cast<float>(number_of(prop.id) % 64)}, 71);
        const float scale = size * (0.75F + 0.4F * flicker - 0.3F * std::abs(place));
        pass.put("effects/flame", {prop.position + Vec2{place * 0.15F * size, 0.08F - 0.32F * scale},
                                   18 * flicker + place * 12, scale});
    }
}

void draw_wreck(const DrawPass& pass, const PropState& wreck, const TankPast& past) {
    const TankSprites sprites = sprites_for(pass, wreck.wreck_of, wreck.radius);
    const float heat = ramp(6, 0, pass.since(past.first_seen));
    // Soot drains the colour, so that a wreck is never taken for a tank.
    const Pose hull{wreck.position, wreck.angle, sprites.scale * 0.92F, rgb(0x4f5055), Finish::pale};
    if (pass.options.quality != Quality::low) {
        pass.put_shadow(sprites.hull, hull, 0.14F);
    }
    pass.put(sprites.hull, hull);
    const float size = pass.painter.atlas().size_of(sprites.hull).x * hull.scale / 1.5F;
    pass.put("effects/breach",
             {hull.at, hull.angle + static_cast<float>(number_of(wreck.id) % 8 * 45), size});
    pass.glow(hull.at, 0.55F * size,
              faded(rgb(0xff6a1f), heat * (0.7F + 0.3F * noise({pass.cycles(2.5F), 0}, 70))));
    if (heat > 0.3F) {
        draw_flames(pass, wreck, size * 0.8F * ease_out(ramp(0.3F, 0.8F, heat)));
    }
}

void draw_prop(const DrawPass& pass, const PropState& prop) {
    const KindSprite sprite = pass.first_that_exists(
        {pass.looks.prop(prop.kind).sprite, {"props/" + prop.kind}, pass.looks.stand_ins.prop});
    const Pose pose{prop.position, prop.angle, sprite.scale_for(prop.radius) * (prop.burning ? 1.12F : 1)};
    pass.put_shadow(sprite.name, pose, 0.3F);
    pass.put(sprite.name, pose);
    if (prop.burning) {
        draw_flames(pass, prop, 1);
    }
}

void draw_pickup(const DrawPass& pass, const PickupState& pickup) {
    const KindSprite sprite = pass.first_that_exists(
        {pass.looks.pickup(pickup.kind).sprite, {"pickups/" + pickup.kind}, pass.looks.stand_ins.pickup});
    const float cycles = pass.cycles(0.6F) + static_cast<float>(number_of(pickup.id) % 16) * 0.37F;
    const float lift = 0.05F + 0.09F * pulse(cycles);
    const float ripple = fraction_of(cycles);
    pass.painter.ring(pickup.position, mix(0.4F, 0.8F, ease_out(ripple)), 0.05F,
                      faded(white, 0.6F * (1 - ripple)));
    pass.put_shadow(sprite.name, {pickup.position, 0, 0.9F}, 0.15F + lift);
    pass.put(sprite.name, {pickup.position - Vec2{0, lift}});
}

} // namespace

void draw_props(const DrawPass& pass, const TankMemory& memory) {
    pass.draw_each(pass.frame.props, 2.5F, [&](const DrawPass&, const PropState& prop) {
        if (prop.wreck_of.empty()) {
            draw_prop(pass, prop);
        } else {
            draw_wreck(pass, prop, memory.of(prop.id));
        }
    });
    pass.draw_each(pass.frame.pickups, 1, draw_pickup);
}

void draw_fallen_players(const DrawPass& pass, const TankMemory& memory) {
    for (const TankState& tank : pass.frame.players().first(pass.seats.size())) {
        if (tank.health <= 0 && pass.shows(tank.position, 2)) {
            const PropState wreck{.id = tank.id,
                                  .wreck_of = tank.sprite,
                                  .position = tank.position,
                                  .angle = tank.hull,
                                  .radius = tank.radius};
            draw_wreck(pass, wreck, {.first_seen = memory.of(tank.id).fell});
        }
    }
}

void draw_props_again(const DrawPass& pass) {
    pass.draw_each(pass.frame.lights, 1, [&](const DrawPass&, const LightState& light) {
        if (const PropState* prop = find_by_id(pass.frame.props, light.bearer);
            prop != nullptr && prop->wreck_of.empty()) {
            draw_prop(pass, *prop);
        }
    });
    pass.draw_each(pass.frame.pickups, 1, draw_pickup);
}

} // namespace ib::view
