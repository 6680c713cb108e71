#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

/// Three tongues, each flickering in its own time.
void draw_flames(const Stage& stage, const PropState& prop, float size) {
    for (const float place : {-1.0F, 1.0F, 0.0F}) {
        const float flicker =
            noise({stage.cycles(6), place * 3 + static_cast<float>(number_of(prop.id) % 64)}, 71);
        const float scale = size * (0.75F + 0.4F * flicker - 0.3F * std::abs(place));
        stage.put("effects/flame", {prop.position + Vec2{place * 0.15F * size, 0.08F - 0.32F * scale},
                                    18 * flicker + place * 12, scale});
    }
}

void draw_wreck(const Stage& stage, const PropState& wreck, const TankPast& past) {
    const TankSprites sprites = sprites_for(stage, wreck.wreck_of, wreck.radius);
    const float heat = ramp(6, 0, stage.since(past.first_seen));
    const Pose hull{wreck.position, wreck.angle, sprites.scale * 0.92F, rgb(0x8a8f94)};
    stage.put_shadow(sprites.hull, hull, 0.14F);
    stage.put(sprites.hull, hull);
    // Soot, which drains the colour so that a wreck is never taken for a tank.
    stage.put(sprites.hull,
              {hull.at, hull.angle, hull.scale, faded(rgb(0x38383d), 0.72F), Finish::silhouette});
    const float size = stage.painter.atlas().size_of(sprites.hull).x * hull.scale / 1.5F;
    stage.put("effects/breach",
              {hull.at, hull.angle + static_cast<float>(number_of(wreck.id) % 8 * 45), size});
    stage.glow(hull.at, 0.55F * size,
               faded(rgb(0xff6a1f), heat * (0.7F + 0.3F * noise({stage.cycles(2.5F), 0}, 70))));
    if (heat > 0.3F) {
        draw_flames(stage, wreck, size * 0.8F * ease_out(ramp(0.3F, 0.8F, heat)));
    }
}

void draw_prop(const Stage& stage, const PropState& prop) {
    std::string name = "props/" + prop.kind;
    Pose pose{prop.position, prop.angle};
    if (!stage.painter.atlas().has(name)) {
        name = "props/crate";
        pose.scale = prop.radius / 0.4F;
    }
    pose.scale *= prop.burning ? 1.12F : 1;
    stage.put_shadow(name, pose, 0.3F);
    stage.put(name, pose);
    if (prop.burning) {
        draw_flames(stage, prop, 1);
    }
}

void draw_pickup(const Stage& stage, const PickupState& pickup) {
    std::string name = "pickups/" + pickup.kind;
    if (!stage.painter.atlas().has(name)) {
        name = "pickups/swarm";
    }
    const float cycles = stage.cycles(0.6F) + static_cast<float>(number_of(pickup.id) % 16) * 0.37F;
    const float lift = 0.05F + 0.09F * pulse(cycles);
    const float ripple = fraction_of(cycles);
    stage.painter.ring(pickup.position, mix(0.4F, 0.8F, ease_out(ripple)), 0.05F,
                       faded(white, 0.6F * (1 - ripple)));
    stage.put_shadow(name, {pickup.position, 0, 0.9F}, 0.15F + lift);
    stage.put(name, {pickup.position - Vec2{0, lift}});
}

} // namespace

void draw_props(const Stage& stage, const TankMemory& memory) {
    for (const PropState& prop : stage.frame.props) {
        if (!stage.shows(prop.position, 2.5F)) {
            continue;
        }
        if (prop.wreck_of.empty()) {
            draw_prop(stage, prop);
        } else {
            draw_wreck(stage, prop, memory.of(prop.id));
        }
    }
    for (const PickupState& pickup : stage.frame.pickups) {
        if (stage.shows(pickup.position, 1)) {
            draw_pickup(stage, pickup);
        }
    }
}

} // namespace ib::view
