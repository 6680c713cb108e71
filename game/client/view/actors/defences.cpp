#include "client/view/actors/actors.hpp"
#include "client/view/curves.hpp"

#include <algorithm>

namespace ib::view {
namespace {

constexpr Colour thief_pink = rgb(0xff6ec7);
constexpr Colour molten = rgb(0xff9a2e);
constexpr Seconds shutter_time = 0.12F;

/// A fan, with a beam that sweeps it.
void draw_flak_fan(const DrawPass& pass, const TankState& tank) {
    const Colour colour = lightened(pass.signals.of(tank.team), 0.15F);
    const float range = tank.defences.flak_range;
    const Degrees width = tank.defences.flak_arc;
    const Degrees start = tank.hull - width / 2;
    pass.painter.arc(tank.position, (range + tank.radius) / 2, start, width,
                     std::max(range - tank.radius, 0.0F), faded(colour, 0.16F));
    pass.painter.arc(tank.position, range, start, width, 0.11F, faded(ink, 0.45F));
    pass.painter.arc(tank.position, range, start, width, 0.06F, colour);
    const auto spoke = [&](Degrees heading, float opacity) {
        const Vec2 way = direction(heading);
        pass.painter.line(tank.position + way * tank.radius, tank.position + way * range, 0.05F,
                          faded(colour, opacity));
    };
    spoke(start, 0.8F);
    spoke(start + width, 0.8F);
    spoke(tank.hull + width / 2 * wave(pass.cycles(0.5F)), 0.45F);
}

/// A ring of hooks that draw inwards, where a jammer's waves run out.
void draw_thief_ring(const DrawPass& pass, const TankState& tank) {
    const float radius = tank.defences.steal_radius;
    const Colour colour = tank.team == Team::enemy ? thief_pink : pass.signals.player;
    pass.painter.ring(tank.position, radius, 0.1F, faded(ink, 0.4F));
    pass.painter.ring(tank.position, radius, 0.045F, colour);
    constexpr int hooks = 8;
    const float phase = fraction_of(pass.cycles(0.7F));
    for (int hook = 0; hook < hooks; ++hook) {
        const Vec2 out = direction(360.0F * static_cast<float>(hook) / hooks + pass.cycles(0.02F) * 360);
        const Vec2 tip = tank.position + out * (radius - 0.2F - 0.6F * phase);
        pass.inked({tip + (out + perpendicular(out)) * 0.15F, tip, tip + (out - perpendicular(out)) * 0.15F},
                   0.06F, faded(colour, pulse(phase)));
    }
}

void draw_burst_ring(const DrawPass& pass, const TankState& tank) {
    pass.glow(tank.position, tank.radius * 3, faded(molten, 0.35F + 0.15F * pulse(pass.cycles(0.8F))));
    pass.dashed_ring(tank.position, tank.burst_radius, 24, 0.36F, -0.4F, 0.12F, faded(ink, 0.4F));
    pass.dashed_ring(tank.position, tank.burst_radius, 24, 0.3F, 0, 0.07F, molten);
}

} // namespace

void draw_reaches(const DrawPass& pass, const TankState& tank) {
    const auto shows = [&](float reach) {
        return reach > 0 && tank.health > 0 && pass.shows(tank.position, reach);
    };
    if (shows(tank.defences.flak_range)) {
        draw_flak_fan(pass, tank);
    }
    if (shows(tank.defences.steal_radius)) {
        draw_thief_ring(pass, tank);
    }
    if (shows(tank.burst_radius)) {
        draw_burst_ring(pass, tank);
    }
}

void draw_shutters(const DrawPass& pass, const TankState& tank, const TankPast& past) {
    if (tank.defences.shut_range <= 0) {
        return;
    }
    const float moved = ease_out(ramp(0, shutter_time, pass.since(past.shutters_moved)));
    const float gap = tank.shut ? 1 - moved : moved;
    // The sprite is the left half of a dome, drawn for a hull of radius 0.4.
    const float scale = tank.radius / 0.4F;
    for (const Degrees side : {0.0F, 180.0F}) {
        const Vec2 aside = direction(tank.hull + side - 90) * (0.75F * tank.radius * gap);
        put_sprite(pass.painter, "effects/shutter",
                   {tank.position + aside, tank.hull + side, scale * mix(1, 0.62F, gap)},
                   pass.detail * std::round(scale + 0.3F));
    }
}

void draw_turn_dial(const DrawPass& pass, const TankState& tank) {
    const Degrees needed = tank.defences.min_turn;
    if (needed <= 0) {
        return;
    }
    Degrees turned = 0;
    for (const Cockpit& cockpit : pass.frame.cockpits) {
        for (const Arc& arc : cockpit.arcs) {
            turned = std::max(turned, arc.target == tank.id ? arc.turned : 0);
        }
    }
    constexpr int notches = 8;
    constexpr Degrees pitch = 360.0F / notches;
    const float radius = tank.radius * 1.2F + 0.24F;
    const Degrees spin = turned > 0 ? -90 : pass.cycles(0.35F) * 360;
    for (int notch = 0; notch < notches; ++notch) {
        const bool lit = turned * notches >= needed * static_cast<float>(notch + 1);
        const Degrees start = spin + pitch * static_cast<float>(notch);
        pass.painter.arc(tank.position, radius, start + 4, pitch - 8, 0.15F, faded(ink, 0.6F));
        pass.painter.arc(tank.position, radius, start + 6, pitch - 12, 0.085F,
                         lit ? pass.signals.player : rgb(0xffe2a8));
    }
}

} // namespace ib::view
