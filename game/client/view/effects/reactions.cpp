#include "client/view/effects/reactions.hpp"

#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

/// A hull at least this large is a boss's.
constexpr float giant_radius = 0.9F;
constexpr Colour pale_smoke = faded(rgb(0xd9d6d2), 0.55F);

} // namespace

void Reactions::to_event(const Event& event) const {
    const Vec2 at = event.at;
    const Colour team = colour_of(event);
    const Colour dust = faded(bursts.look.dust, 0.7F);
    switch (event.kind) {
    case EventKind::shell_fired:
    case EventKind::missile_fired:
    case EventKind::lob_fired: to_shot(event); break;
    case EventKind::wall_hit: to_wall_hit(event); break;
    case EventKind::tank_hit: to_tank_hit(event); break;
    case EventKind::tank_destroyed:
    case EventKind::phase_changed: to_destruction(event); break;

    case EventKind::windup_began: bursts.ring(at, 1, 0.6F, faded(team, 0.45F), 0.3F); break;
    case EventKind::mine_laid: bursts.ring(at, 0.15F, 0.6F, team); break;
    case EventKind::flare_fired: bursts.sparks(at, {event.heading, 50}, 8, 8, hot_metal); break;
    case EventKind::out_of_ammo: bursts.cloud(at, {}, 2, 0.4F, pale_smoke); break;
    case EventKind::missile_loaded:
        if (frame.seat_of(event.subject)) {
            bursts.ring(at, 0.85F, 0.5F, faded(team, 0.6F), 0.25F);
        }
        break;
    case EventKind::boost_began:
        bursts.cloud(at, {event.heading + 180, 55}, 6, 0.7F, dust, Layer::ground);
        break;
    case EventKind::ricochet:
        bursts.glint(at, 0.8F, team);
        bursts.sparks(at, {event.heading, 40}, 6, 10, hot_metal);
        break;
    case EventKind::wall_broken:
        bursts.cloud(at, {}, 7, 0.95F, faded(mix(bursts.look.brick, bursts.look.dust, 0.55F), 0.8F));
        bursts.debris(at, {}, 14, 5.5F, bursts.look.brick);
        rumble(at, 0.3F);
        break;
    case EventKind::deflected:
        bursts.glint(at, 0.7F, rgb(0xcfe0ff));
        bursts.ring(at, 0.1F, 0.45F, white, 0.22F);
        bursts.sparks(at, {event.heading + 180, 70}, 6, 9, rgb(0xcfe0ff));
        break;
    case EventKind::rammed:
        bursts.sparks(at + direction(event.heading) * 0.5F, {}, 14, 11, hot_metal);
        bursts.cloud(at, {}, 5, 0.8F, dust, Layer::ground);
        rumble(at, 0.55F);
        break;
    case EventKind::prop_hit:
        bursts.debris(at, {event.heading, 70}, 4, 4, looks.prop(event.name).debris);
        break;
    case EventKind::prop_broken:
        bursts.cloud(at, {}, 4, 0.7F, dust);
        bursts.debris(at, {}, 11, 5, looks.prop(event.name).debris);
        break;
    case EventKind::explosion:
        bursts.explosion(at, std::clamp(event.size * 0.8F, 0.4F, 4.0F), team);
        rumble(at, 0.2F + 0.2F * event.size);
        break;
    case EventKind::fizzled:
        bursts.cloud(at, {event.heading, 60}, 3, 0.42F, pale_smoke);
        bursts.sparks(at, {event.heading, 50}, 2, 4, team);
        break;
    case EventKind::shot_down:
        bursts.explosion(at, 0.45F, team);
        bursts.debris(at, {event.heading, 50}, 4, 6, scrap);
        break;
    case EventKind::seeker_fooled: bursts.ring(at, 0.2F, 0.8F, signals.warning); break;
    case EventKind::repaired: bursts.pluses(at, 3, signals.good); break;
    case EventKind::picked_up:
        bursts.ring(at, 0.3F, 1.3F, signals.good);
        bursts.sparks(at, {}, 12, 8, signals.good);
        break;
    case EventKind::lock_gained:
        tanks.of(event.subject).locked = tanks.of(event.by).took_lock = bursts.now;
        break;
    case EventKind::lock_lost:
        bursts.ring(at, 0.7F, 1.1F, faded(colour_of({.team = Team::friendly, .subject = event.by}), 0.5F),
                    0.25F);
        break;
    case EventKind::noticed: bursts.ring(at, 0.5F, 1.2F, faded(signals.warning, 0.6F)); break;
    case EventKind::switch_pressed: bursts.ring(at, 0.3F, 1.5F, signals.good, 0.5F); break;
    case EventKind::gate_opened:
        bursts.ring(at, 0.4F, 2.2F, signals.good, 0.6F);
        bursts.cloud(at, {}, 10, 1.2F, dust);
        rumble(at, 0.35F);
        break;
    case EventKind::ground_hurt:
        bursts.sparks(at, {}, 12, 7, hot_metal);
        bursts.cloud(at, {-90, 70}, 4, 0.8F, pale_smoke);
        break;
    case EventKind::relayed:
        bursts.glint(at, 1.5F, team);
        bursts.ring(at, 0.4F, 1.4F, team, 0.35F);
        bursts.sparks(at, {event.heading, 25}, 9, 13, team);
        break;
    case EventKind::terrain_laid: to_new_ground(event); break;
    case EventKind::radio: bursts.ring(at, 0.6F, 1.5F, faded(signals.player, 0.5F), 0.4F); break;
    case EventKind::revived: to_revival(event); break;
    case EventKind::objective_changed: bursts.ring(at, 0.6F, 3, faded(signals.good, 0.5F), 0.7F); break;
    case EventKind::wave_announced: bursts.ring(at, 0.6F, 3, faded(signals.warning, 0.5F), 0.7F); break;
    case EventKind::tank_arrived:
        bursts.ring(at, event.size, event.size + 1.1F, team);
        bursts.cloud(at, {}, 9, 0.5F + event.size, dust, Layer::ground);
        tanks.of(event.subject).arrived = bursts.now;
        rumble(at, 0.3F);
        break;
    case EventKind::escort_home:
        bursts.ring(at, 0.4F, 2, signals.good, 0.6F);
        bursts.pluses(at, 4, signals.good);
        break;
    case EventKind::flak_fired: to_flak(event); break;
    case EventKind::missile_stolen:
        bursts.ring(at, 1.1F, 0.15F, team, 0.3F);
        bursts.glint(at, 1.3F, team);
        bursts.sparks(at, {}, 10, 8, team);
        break;
    case EventKind::shutters_shut: bursts.sparks(at, {}, 4, 5, hot_metal); [[fallthrough]];
    case EventKind::shutters_opened:
        bursts.cloud(at, {}, 2, 0.5F, pale_smoke);
        tanks.of(event.subject).shutters_moved = bursts.now;
        break;
    case EventKind::trick:
    case EventKind::missile_returned: break; // see `Celebrations`
    case EventKind::battle_won: {
        const Seat winner = frame.round ? frame.round->winner.value_or(most_seats) : 0;
        bursts.ring(at, 0.5F, 4, winner < seats.size() ? seats[winner].colour() : signals.player, 0.9F);
        break;
    }
    case EventKind::battle_lost: shake.rumble(0.7F); break;
    }
}

Colour Reactions::colour_of(const Event& event) const {
    const auto shooter_among = [&](const auto& rounds) {
        const auto* const round = find_by_id(rounds, event.subject);
        return round != nullptr ? round->shooter : Id::none;
    };
    for (const Id tank :
         {event.subject, shooter_among(before.shells), shooter_among(before.missiles), event.by}) {
        if (const SeatLook* const owner = owner_among(seats, event.team, tank)) {
            return owner->colour();
        }
    }
    return signals.of(event.team);
}

void Reactions::to_revival(const Event& event) const {
    const Colour colour = colour_of(event);
    bursts.ring(event.at, 0.4F, 2.6F, colour, 0.6F);
    bursts.sparks(event.at, {}, 16, 10, colour);
    bursts.pluses(event.at, 4, signals.good);
    tanks.of(event.subject).arrived = bursts.now;
}

void Reactions::to_shot(const Event& event) const {
    TankPast& past = tanks.of(event.subject);
    past.fired = bursts.now;
    const Vec2 ahead = direction(event.heading);
    // A round starts inside the barrel, and the flash belongs at its end.
    const TankState* const tank = find_by_id(frame.tanks, event.subject);
    const Vec2 muzzle = tank != nullptr && event.kind != EventKind::lob_fired
                            ? tank->position + ahead * (tank->radius + 0.22F)
                            : event.at;
    const Colour tint = is_players(event.team) ? colour_of(event) : mix(signals.enemy, hot_metal, 0.5F);
    const bool lit = past.muzzle_light.admit(bursts.now);
    if (event.kind == EventKind::shell_fired) {
        bursts.muzzle_flash(muzzle, event.heading, 0.7F + 0.15F * std::min(event.size, 3.0F), tint, lit);
    } else if (event.kind == EventKind::missile_fired) {
        bursts.muzzle_flash(muzzle, event.heading, 0.6F, tint, lit);
        bursts.cloud(event.at - ahead * 0.6F, {event.heading + 180, 35}, 4, 0.65F, pale_smoke, Layer::ground);
    } else {
        bursts.glint(muzzle, 1.2F, tint);
        bursts.ring(muzzle, 0.2F, 0.8F, pale_smoke, 0.5F);
        bursts.cloud(muzzle, {-90, 50}, 4, 0.7F, pale_smoke);
    }
    if (rides_in(event.subject)) {
        shake.kick(ahead * (event.kind == EventKind::shell_fired ? 0.075F : 0.11F));
    }
}

/// A string of tracers, out to the missile.
void Reactions::to_flak(const Event& event) const {
    constexpr int tracers = 6;
    const Colour tint = mix(signals.of(event.team), hot_metal, 0.5F);
    const Vec2 way = direction(event.heading);
    bursts.muzzle_flash(event.at + way * 0.6F, event.heading, 0.7F, tint, false);
    for (int tracer = 1; tracer < tracers; ++tracer) {
        const Vec2 at = event.at + way * (event.size * static_cast<float>(tracer) / tracers);
        bursts.glint(at, 0.5F, tint);
        bursts.sparks(at, {event.heading, 6}, 1, 14, hot_metal);
    }
}

void Reactions::to_wall_hit(const Event& event) const {
    const Fan outwards{event.heading, 65};
    bursts.glint(event.at, 0.65F, hot_metal);
    if (from_name<Surface>(event.name) == Surface::brick) {
        bursts.debris(event.at, outwards, 5, 4, bursts.look.brick);
        bursts.cloud(event.at, outwards, 3, 0.55F,
                     faded(mix(bursts.look.brick, bursts.look.dust, 0.6F), 0.7F));
    } else {
        bursts.sparks(event.at, outwards, 8, 9, hot_metal);
        bursts.cloud(event.at, outwards, 2, 0.4F, pale_smoke);
    }
    bursts.scorch(event.at, 0.34F, 0.4F);
}

void Reactions::to_tank_hit(const Event& event) const {
    TankPast& past = tanks.of(event.subject);
    past.hit = bursts.now;
    past.hit_heading = event.heading;
    past.hit_flash.admit(bursts.now);
    bursts.glint(event.at, 1.05F, hot_metal);
    bursts.sparks(event.at, {event.heading + 180, 80}, 9, 10, hot_metal);
    bursts.debris(event.at, {event.heading, 60}, 3, 4.5F, scrap);
    if (rides_in(event.subject)) {
        shake.kick(direction(event.heading) * 0.18F);
        shake.rumble(0.6F);
    } else if (frame.seat_of(event.subject)) {
        shake.rumble(0.25F);
    }
}

void Reactions::to_destruction(const Event& event) const {
    const TankState* const was = find_by_id(before.tanks, event.subject);
    const bool breaks_up = event.kind == EventKind::tank_destroyed &&
                           (event.size >= giant_radius || (was != nullptr && was->phases_left > 0));
    // What has a great blast to come begins with a small one.
    const float radius = breaks_up ? 1 : std::min(0.6F + event.size * 1.35F, 3.0F);
    const Colour team = colour_of(event);
    bursts.explosion(event.at, radius, team);
    bursts.debris(event.at, {}, 9, 5 + radius * 3, scrap);
    bursts.debris(event.at, {}, 5, 5 + radius * 3, mix(scrap, team, 0.3F));
    for (int piece = 0; piece < 7; ++piece) {
        Random& random = bursts.random;
        bursts.terrain.add({"effects/chunk",
                            {event.at + bursts.thrown({}, radius * 1.3F), random.spread(180),
                             random.between(0.2F, 0.5F), faded(scrap, 0.7F)},
                            0.15F});
    }
    if (breaks_up) {
        bursts.chain_of_blasts(event.at, event.size, team, delayed_blasts);
    } else if (event.kind == EventKind::phase_changed) {
        bursts.shock_wave(event.at, event.size, team);
    }
    tanks.of(event.subject).hit_flash.admit(bursts.now);
    tanks.of(event.subject).fell = bursts.now;
    rumble(event.at, 0.35F + 0.25F * radius);
}

void Reactions::to_new_ground(const Event& event) const {
    constexpr int most_clouds = 10;
    const Colour dust = faded(bursts.look.dust, 0.7F);
    bursts.cloud(event.at, {}, 3, 1.1F, dust);
    rumble(event.at, 0.5F);
    for (const PatchState& patch : before.patches) {
        const Rect area = area_of(patch);
        if (distance(area.centre(), event.at) > 0.1F) {
            continue;
        }
        for (int cloud = static_cast<int>(std::min<float>(event.size, most_clouds)); cloud > 0; --cloud) {
            const Vec2 share{bursts.random.fraction(), bursts.random.fraction()};
            const Vec2 at = area.top_left() + Vec2{area.width * share.x, area.height * share.y};
            bursts.cloud(at, {}, 1, 1.2F, dust);
            bursts.debris(at, {}, 3, 4, plan_colour(bursts.look, patch.surface));
        }
    }
}

void Reactions::rumble(Vec2 at, float amount) const {
    float nearness = 0;
    for (const TankState& player : frame.players()) {
        nearness = std::max(nearness, ramp(26, 5, distance(at, player.position)));
    }
    // Several players set off more blasts, and one's must not spoil another's aim.
    shake.rumble(std::min(amount, 1.0F) * nearness * (seats.empty() ? 1 : 0.6F));
}

} // namespace ib::view
