#include "client/view/effects/reactions.hpp"

// What goes on from tick to tick, with no event to set it off.

namespace ib::view {
namespace {

constexpr float track_pitch = 0.17F;
constexpr Seconds wreck_smoke = 12;

} // namespace

void Reactions::to_state() const {
    set_off_due_blasts();
    for (const TankState& tank : frame.tanks) {
        if (tank.health <= 0 || !nearby.contains(tank.position)) {
            continue;
        }
        if (tank.mounted_on == Id::none) {
            to_driving(tank);
        }
        if (tank.health * 5 <= tank.max_health * 2 && now_and_then(7)) {
            smoulder(tank.position - direction(tank.hull) * (tank.radius * 0.6F), 0.4F + tank.radius, 0.5F);
        }
    }
    for (const PropState& prop : frame.props) {
        if (nearby.contains(prop.position)) {
            to_prop(prop);
        }
    }
    for (const FlareState& flare : frame.flares) {
        if (now_and_then(30)) {
            bursts.sparks(flare.position, {}, 1, 5, hot_metal);
            bursts.cloud(flare.position, {}, 1, 0.4F, faded(white, 0.35F));
        }
    }
    for (const MissileState& missile : frame.missiles) {
        if (nearby.contains(missile.position) && now_and_then(16)) {
            bursts.sparks(missile.position - direction(missile.heading) * 0.35F, {missile.heading + 180, 28},
                          1, 4, colour_of({.team = missile.team, .subject = missile.shooter}));
        }
    }
}

void Reactions::to_hidden_tanks(const Frame& whole) const {
    for (const TankState& tank : whole.tanks) {
        if (!tank.hidden() || !nearby.contains(tank.position)) {
            continue;
        }
        if (whole.darkness == 0) {
            to_driving(tank);
        } else {
            tanks.of(tank.id).last_track = tank.position;
        }
    }
}

void Reactions::set_off_due_blasts() const {
    const auto is_due = [&](const DelayedBlast& blast) { return blast.due <= bursts.now; };
    for (const DelayedBlast& blast : delayed_blasts) {
        if (is_due(blast)) {
            bursts.explosion(blast.at, blast.radius, blast.tint);
            bursts.debris(blast.at, {}, 4, 5 + 3 * blast.radius, scrap);
            if (blast.great) {
                bursts.great_blast(blast.at, blast.radius, blast.tint);
            }
            shake.rumble(std::min(0.4F * blast.radius, 1.0F));
        }
    }
    std::erase_if(delayed_blasts, is_due);
}

void Reactions::to_driving(const TankState& tank) const {
    TankPast& past = tanks.of(tank.id);
    const Surface under = bursts.terrain.map().at(tile_at(tank.position));
    const float size = std::min(tank.radius / 0.4F, 1.7F);
    const Vec2 aside = perpendicular(direction(tank.hull)) * (tank.radius * 0.8F);

    const Vec2 moved = tank.position - past.last_track;
    if (length(moved) > 2) {
        past.last_track = tank.position;
    } else if (length(moved) >= track_pitch * size) {
        past.last_track += normalized(moved) * (track_pitch * size);
        Colour colour = under == Surface::ice ? faded(white, 0.2F) : bursts.look.tracks;
        colour = under == Surface::mud ? faded(ink, 0.3F) : colour;
        for (const Vec2 tread : {past.last_track + aside, past.last_track - aside}) {
            bursts.terrain.add({"effects/track", {tread, tank.hull, size, colour}, 0.13F * size});
        }
    }

    const float speed = length(tank.velocity);
    const bool on_bare_ground = bursts.terrain.map().sign(tile_at(tank.position)) == nullptr;
    if (speed > 0.8F && on_bare_ground && now_and_then(speed * (tank.boosting ? 5.0F : 3.0F))) {
        const Degrees behind = heading_of(-tank.velocity);
        const Vec2 at = tank.position + direction(behind) * tank.radius +
                        aside * (bursts.random.chance(0.5F) ? 1.0F : -1.0F);
        if (under == Surface::mud) {
            bursts.debris(at, {behind, 35}, 1, 2.5F, bursts.look.mud);
        } else {
            bursts.cloud(at, {behind, 35}, 1, 0.3F + 0.2F * size,
                         faded(under == Surface::ice ? white : bursts.look.dust, 0.5F), Layer::ground);
        }
    }
}

void Reactions::to_prop(const PropState& prop) const {
    if (prop.burning) {
        bursts.sparks(prop.position, {}, 1, 7, hot_metal);
    }
    if (prop.wreck_of.empty()) {
        return;
    }
    const auto age = static_cast<Seconds>(bursts.now - tanks.of(prop.id).first_seen);
    if (now_and_then(8 * ramp(wreck_smoke, 2, age))) {
        smoulder(prop.position, 0.95F, 0.42F);
    }
}

bool Reactions::now_and_then(float rate) const {
    return bursts.random.chance(rate * tick_seconds * static_cast<float>(bursts.some(4)) / 4);
}

void Reactions::smoulder(Vec2 at, float size, float darkness) const {
    Random& random = bursts.random;
    bursts.particles.add({.at = at + scatter(random, 0.1F),
                          .velocity = scatter(random, 0.5F),
                          .drag = 1,
                          .drift = wind * 1.6F + Vec2{0, -0.35F},
                          .life = random.between(1.1F, 1.7F),
                          .size = size * 0.25F,
                          .end_size = size,
                          .angle = random.spread(180),
                          .spin = random.spread(40),
                          .colour = faded(rgb(0x2b272c), darkness),
                          .end_colour = faded(rgb(0x5d595f), darkness * 0.7F),
                          .fade_from = 0.15F});
}

} // namespace ib::view
