#include "client/view/actors/actors.hpp"

namespace ib::view {
namespace {

constexpr Colour jam_violet = rgb(0xc77dff);

void draw_jam_field(const DrawPass& pass, const TankState& tank) {
    const int dashes = std::clamp(static_cast<int>(tank.jam_radius * 12), 8, 128);

    pass.painter.ring(tank.position, tank.jam_radius, 0.11F, faded(lightened(jam_violet, -0.65F), 0.5F));
    pass.dashed_ring(tank.position, tank.jam_radius, dashes, 0.55F, pass.cycles(0.02F) * 360, 0.06F,
                     lightened(jam_violet, 0.25F));
    for (const float offset : {0.0F, 0.5F}) {
        const float phase = fraction_of(pass.cycles(0.45F) + offset);
        pass.painter.ring(tank.position, mix(tank.radius, tank.jam_radius, phase), 0.07F,
                          faded(jam_violet, 0.45F * (1 - phase)), 0.07F);
    }
}

/// A broad band that closes on a thin line as the shot nears. A charge, which has no gun, keeps its width.
void draw_sight_line(const DrawPass& pass, const TankState& tank) {
    const Colour colour = pass.colour_of(tank.team, tank.id);
    const float urgency = smooth_ramp(0.6F, 0.9F, tank.windup);
    for (std::size_t leg = 1; leg < tank.sight_line.size(); ++leg) {
        const Vec2 from = leg == 1 ? tank.position : tank.sight_line[leg - 1];
        const Vec2 to = tank.sight_line[leg];
        pass.painter.line(from, to, mix(0.6F, 0.16F, tank.windup),
                          faded(colour, 0.12F + 0.26F * tank.windup));
        pass.painter.line(from, to, 0.1F + 0.03F * urgency, faded(ink, 0.25F + 0.2F * tank.windup));
        pass.painter.line(from, to, 0.045F + 0.03F * urgency, faded(colour, 0.6F + 0.4F * tank.windup));
        pass.painter.line(from, to, 0.03F, faded(white, urgency));
        pass.painter.disc(to, 0.07F + 0.05F * tank.windup, colour);
    }
}

/// A player's is always there, so it is only dots, which grow with each bounce.
void draw_aiming_line(const DrawPass& pass, const TankState& tank) {
    constexpr float pitch = 0.42F;
    const Colour colour = lightened(pass.colour_of(tank.team, tank.id), 0.35F);
    for (std::size_t leg = 1; leg < tank.sight_line.size(); ++leg) {
        const Vec2 from = tank.sight_line[leg - 1];
        const Vec2 to = tank.sight_line[leg];
        const float size = 0.04F + 0.008F * static_cast<float>(std::min<std::size_t>(leg, 4));
        const int dots = static_cast<int>(std::min(distance(from, to) / pitch, 400.0F));
        for (int dot = 1; dot <= dots; ++dot) {
            const Vec2 at = from + normalized(to - from) * (pitch * static_cast<float>(dot));
            if (pass.shows(at, size)) {
                pass.painter.disc(at, size + 0.025F, faded(ink, 0.35F));
                pass.painter.disc(at, size, faded(colour, 0.85F));
            }
        }
        pass.painter.ring(to, 0.12F, 0.04F, colour);
    }
}

void draw_shield(const DrawPass& pass, const TankState& tank) {
    const std::optional<Seat> seat = pass.frame.seat_of(tank.id);
    const Seconds left = seat ? pass.frame.cockpits[*seat].shield : 0;
    const bool failing = left > 0 && left < 1.5F;
    const float strength = failing ? 0.3F + 0.7F * pulse(pass.cycles(2.5F)) : 1;
    const Colour colour = faded(
        lightened(is_players(tank.team) ? pass.colour_of(tank.team, tank.id) : jam_violet, 0.3F), strength);
    const float radius = tank.radius * 1.15F + 0.32F;
    // The sprite is two tiles across.
    pass.put("effects/bubble", {tank.position, 0, radius, faded(colour, tank.radius > 1 ? 0.45F : 1)});
    pass.dashed_ring(tank.position, radius, 3, 0.3F, pass.cycles(0.3F) * 360, 0.05F,
                     faded(white, 0.85F * strength));
}

void draw_armour(const DrawPass& pass, const TankState& tank) {
    constexpr int plates = 5;
    const Degrees pitch = tank.armour_arc / plates;
    const float radius = tank.radius * 1.2F + 0.2F;
    for (int plate = 0; plate < plates; ++plate) {
        const Degrees start = tank.hull - tank.armour_arc / 2 + pitch * static_cast<float>(plate);
        pass.painter.arc(tank.position, radius, start + 0.6F, pitch - 1.2F, 0.13F, faded(ink, 0.55F));
        pass.painter.arc(tank.position, radius, start + 2, pitch - 4, 0.07F, faded(rgb(0xdfe7f5), 0.9F));
    }
}

void draw_repair_beam(const DrawPass& pass, const TankState& tank, const TankState& patient) {
    constexpr int steps = 24;
    const Vec2 aside = perpendicular(normalized(patient.position - tank.position));
    const Colour colour = pass.signals.good;
    pass.painter.line(tank.position, patient.position, 0.16F, faded(colour, 0.25F));
    for (const float strand : {0.0F, 0.5F}) {
        std::array<Vec2, steps + 1> points{};
        for (int step = 0; step <= steps; ++step) {
            const float share = static_cast<float>(step) / steps;
            points[step] = mix(tank.position, patient.position, share) +
                           aside * (0.12F * wave(share / 2) * wave(share * 3 - pass.cycles(2) + strand));
        }
        pass.painter.polyline(points, 0.045F, lightened(colour, strand));
    }
    pass.dashed_ring(patient.position, patient.radius + 0.28F, 4, 0.6F, pass.cycles(0.4F) * 360, 0.05F,
                     colour);
}

/// A charge that gathers at the muzzle, inside a ring that closes on it.
void draw_windup(const DrawPass& pass, const TankState& tank) {
    const Vec2 muzzle = tank.position + direction(tank.turret) * (tank.radius + 0.26F);
    const Colour colour = pass.colour_of(tank.team, tank.id);
    pass.glow(muzzle, 0.3F + 0.45F * tank.windup, faded(colour, 0.9F * ease_out(tank.windup)));
    pass.painter.ring(muzzle, mix(0.55F, 0.13F, tank.windup), 0.05F,
                      faded(lightened(colour, 0.45F), ramp(0, 0.3F, tank.windup)));
    pass.painter.disc(muzzle, 0.03F + 0.1F * tank.windup, lightened(colour, 0.3F + 0.7F * tank.windup));
}

/// Several players each stand in a ring, and a pair on plates that match.
void draw_halo(const DrawPass& pass) {
    const TankState& player = pass.own_tank();
    if (player.health <= 0) {
        return;
    }
    if (!pass.shared()) {
        pass.glow(player.position, 1.25F, faded(pass.signals.player, 0.5F));
        return;
    }
    constexpr std::array rings{"marks/stance", "marks/side_light", "marks/side_dark"}; // by `Pairing`
    const SeatLook& own = pass.seats[pass.seat];
    // Rings draw in as tanks close, or a huddle would be one blot. A pair's plates must still be told apart.
    constexpr float ring_and_gap = 1.7F; // tiles across
    const float scale =
        own.pairing == Pairing::none ? std::clamp(pass.elbow_room() / ring_and_gap, 0.58F, 1.0F) : 1;
    pass.put(own.paint + rings[static_cast<std::size_t>(own.pairing)], {player.position, 0, scale});
}

} // namespace

void draw_underlays(const DrawPass& pass) {
    for (const TankState& tank : pass.frame.tanks) {
        if (tank.jam_radius > 0 && pass.shows(tank.position, tank.jam_radius)) {
            draw_jam_field(pass, tank);
        }
        draw_reaches(pass, tank);
        if (tank.windup == 0 && pass.frame.seat_of(tank.id)) {
            draw_aiming_line(pass, tank);
        } else {
            draw_sight_line(pass, tank);
        }
    }
    pass.for_each_seat(draw_halo);
}

void draw_auras(const DrawPass& pass) {
    for (const TankState& tank : pass.frame.tanks) {
        if (const TankState* patient = find_by_id(pass.frame.tanks, tank.repairing)) {
            draw_repair_beam(pass, tank, *patient);
        }
        if (tank.health <= 0 || !pass.shows(tank.position, tank.radius + 1)) {
            continue;
        }
        if (tank.armour_arc > 0) {
            draw_armour(pass, tank);
        }
        draw_turn_dial(pass, tank);
        if (tank.shielded) {
            draw_shield(pass, tank);
        }
        if (tank.windup > 0) {
            draw_windup(pass, tank);
        }
    }
}

} // namespace ib::view
