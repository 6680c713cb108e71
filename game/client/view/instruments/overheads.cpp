#include "client/view/instruments/instruments.hpp"
#include "client/view/instruments/seat_marks.hpp"

namespace ib::view {
namespace {

/// Beyond this, pips would be too small to count.
constexpr int most_pips = 8;

void draw_health(const DrawPass& pass, const TankState& tank, const TankPast& past) {
    const float unit = pass.unit;
    const bool liveried = owner_among(pass.seats, tank.team, tank.id) != nullptr;
    const Rect bar = liveried ? mark_places(pass, tank, past).armour
                              : Rect::around(tank.position + Vec2{0, tank.radius * 1.25F + 0.42F * unit},
                                             {std::min(0.5F + tank.radius, 2.2F), 0.1F * unit});
    const auto full = static_cast<float>(tank.max_health);
    const auto part = [&](float health) {
        return Rect{bar.x, bar.y, bar.width * std::min(health / full, 1.0F), bar.height};
    };
    // A shared picture has many more bars, and square corners cost a tenth as much.
    const auto fill = [&](Rect area, float corner, Colour colour) {
        pass.shared() ? pass.painter.rect(area, colour)
                      : pass.painter.rounded_rect(area, corner * unit, colour);
    };
    fill(bar.inset(-0.04F * unit), 0.07F, faded(ink, 0.85F));
    fill(part(past.trailing_health), 0.03F, white);
    fill(part(static_cast<float>(tank.health)), 0.03F,
         lightened(pass.colour_of(tank.team, tank.id), liveried ? 0.3F : 0.12F));
    for (int pip = 1; pip < tank.max_health && tank.max_health <= most_pips; ++pip) {
        const float x = part(static_cast<float>(pip)).right();
        pass.painter.line({x, bar.y - 0.02F * unit}, {x, bar.bottom() + 0.02F * unit}, 0.035F * unit, ink);
    }
}

bool shows_health(const DrawPass& pass, const TankState& tank, const TankPast& past) {
    if (pass.frame.seat_of(tank.id)) {
        // One player finds it on the HUD at a glance, so here it shows only just after a hit.
        return pass.shared() || pass.since(past.hit) < 2;
    }
    const bool studied =
        std::ranges::count(pass.frame.cockpits, tank.id, &Cockpit::lock) > 0 && tank.max_health > 1;
    return tank.health < tank.max_health || studied || tank.is_escort();
}

/// A ring on the spot, and over it the sign that the screen's edge shows for it.
void draw_marker(const DrawPass& pass, const MarkerState& marker) {
    const Colour colour = marker.to_shoot ? pass.signals.warning : pass.signals.good;
    const Degrees turn = pass.cycles(0.08F) * 360;
    pass.painter.ring(marker.position, 0.72F, 0.17F, faded(ink, 0.55F));
    pass.dashed_ring(marker.position, 0.72F, 6, 0.65F, turn, 0.09F, colour);
    pass.put(marker.to_shoot ? "effects/marked" : "effects/goal",
             {marker.position - Vec2{0, 1.2F + 0.08F * wave(pass.cycles(0.9F))}, 0, pass.unit, colour});
}

void draw_mind_sign(const DrawPass& pass, const TankState& tank, const TankPast& past, Vec2 at) {
    const float pop = ramp(0, 0.22F, pass.since(past.mark_changed));
    const float scale = pass.unit * (ease_out(pop) + 0.35F * wave(pop / 2));
    if (tank.mark == Mark::noticed) {
        pass.put("effects/noticed", {at, 0, scale, pass.signals.warning});
    } else if (tank.mark == Mark::waiting) {
        pass.put("effects/waiting", {at, 0, scale, lightened(pass.signals.player, 0.5F)});
    } else if (tank.mark == Mark::asleep) {
        pass.put("effects/asleep", {at + Vec2{0, 0.06F * wave(pass.cycles(0.35F))}, 0, pass.unit});
    } else {
        pass.put("effects/searching", {at, 12 * wave(pass.cycles(0.8F)), scale});
    }
}

} // namespace

void draw_overheads(const DrawPass& pass, const TankMemory& memory) {
    for (const MarkerState& marker : pass.frame.objective.markers) {
        draw_marker(pass, marker);
    }
    for (const TankState& tank : pass.frame.tanks) {
        if (tank.health <= 0 || !pass.shows(tank.position, tank.radius + 1.5F)) {
            continue;
        }
        const TankPast& past = memory.of(tank.id);
        const bool own = pass.frame.seat_of(tank.id).has_value();
        if (shows_health(pass, tank, past)) {
            draw_health(pass, tank, past);
        }
        Vec2 above = tank.position - Vec2{0, tank.radius * 1.25F + 0.5F * pass.unit};
        if (own && pass.frame.darkness > 0.5F && tank.obscurity < 1) {
            const Vec2 badge = mark_places(pass, tank, past).badge;
            const Vec2 past_badge =
                badge + Vec2{0, std::copysign(0.65F * pass.unit, badge.y - tank.position.y)};
            pass.put("effects/seen", {pass.shared() ? past_badge : above, 0, pass.unit,
                                      faded(pass.signals.warning, ramp(1, 0.3F, tank.obscurity))});
        }
        if (tank.marked) {
            const float bob = 0.06F * pass.unit * wave(pass.cycles(1));
            pass.put("effects/marked", {above + Vec2{0, bob}, 0, pass.unit * 1.2F,
                                        tank.ally ? pass.signals.player : pass.signals.warning});
            above.y -= 0.62F * pass.unit;
        }
        if (tank.mark != Mark::none && tank.mounted_on == Id::none) {
            draw_mind_sign(pass, tank, past, above);
        }
    }
}

} // namespace ib::view
