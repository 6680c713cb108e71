#include "client/view/flight_path.hpp"
#include "client/view/instruments/instruments.hpp"
#include "client/view/instruments/seat_marks.hpp"

namespace ib::view {
namespace {

/// Round one corner of a square.
std::array<Vec2, 3> bracket(Vec2 centre, float half_side, Degrees turn, float arm) {
    const Vec2 across = direction(turn);
    const Vec2 down = perpendicular(across);
    const Vec2 corner = centre + (across + down) * half_side;
    return {corner - across * arm, corner, corner - down * arm};
}

void draw_brackets(const DrawPass& pass, Vec2 centre, float half_side, Degrees turn, float arm, float width,
                   Colour colour) {
    for (const Degrees quarter : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const auto [from, corner, to] = bracket(centre, half_side, turn + quarter, arm);
        pass.inked({from, corner, to}, width, colour);
    }
}

Colour colour_of(const DrawPass& pass, ArcEnd end) {
    switch (end) {
    case ArcEnd::target: return pass.signals.player;
    case ArcEnd::obstacle:
    case ArcEnd::armour: return pass.signals.warning;
    case ArcEnd::spent:
    case ArcEnd::untold: break;
    }
    return rgb(0xe4e8f0);
}

/// Calls `mark(station, presence)` for marks that march along the flight, `pitch` apart.
template <class Draw>
void march_along(const DrawPass& pass, const FlightPath& path, float pitch, Draw mark) {
    const float first = 0.5F + pitch * fraction_of(pass.cycles(2.5F));
    const auto count = static_cast<int>(std::ceil((path.end().along - first) / pitch));
    for (int index = 0; index < count; ++index) {
        const FlightPath::Station station = path.at(first + pitch * static_cast<float>(index));
        if (pass.shows(station.at, 0.4F)) {
            mark(station, ramp(0.5F, 1.1F, station.along));
        }
    }
}

/// A line for a shot that will hit, and dots for one that will not.
void draw_flight(const DrawPass& pass, const Arc& arc, float weight) {
    // Among several players, whose it is matters more than why it misses, which its end tells.
    const Colour colour = pass.shared() ? pass.signals.player : colour_of(pass, arc.end);
    if (arc.end == ArcEnd::target) {
        pass.painter.polyline(arc.points, 0.13F * weight, faded(ink, 0.6F));
        pass.painter.polyline(arc.points, 0.07F * weight, colour);
        return;
    }
    march_along(pass, FlightPath(arc.points), 0.42F * pass.unit,
                [&](const FlightPath::Station& station, float presence) {
                    if (pass.shared()) { // a sprite is cheaper, and there may be four times as many
                        pass.put("effects/dot", {station.at, 0, weight, faded(colour, presence)});
                        return;
                    }
                    pass.painter.disc(station.at, 0.088F * weight, faded(ink, 0.6F * presence));
                    pass.painter.disc(station.at, 0.06F * weight, faded(lightened(colour, 0.45F), presence));
                });
}

/// A band with arrowheads on it. A hairpin's has a protractor's marks too, as its celebration will.
void draw_bent_flight(const DrawPass& pass, const Arc& arc, float weight) {
    const FlightPath path(arc.points);
    pass.painter.polyline(arc.points, 0.17F * weight, faded(ink, 0.5F));
    pass.painter.polyline(arc.points, 0.1F * weight, pass.signals.player);
    if (arc.bend == Trick::hairpin) {
        draw_protractor(pass, path, 0, path.end().along, 0.4F * weight, white);
    }
    march_along(pass, path, 0.9F * pass.unit, [&](const FlightPath::Station& station, float presence) {
        const Vec2 ahead = station.ahead * (0.085F * weight);
        const Vec2 aside = perpendicular(ahead) * 1.8F;
        pass.inked({station.at - ahead + aside, station.at + ahead, station.at - ahead - aside},
                   0.07F * weight, faded(white, presence));
    });
}

void draw_star(const DrawPass& pass, Vec2 at, float radius, int points) {
    for (const auto& [extra, shade] : {std::pair{0.05F * pass.unit, ink}, {0.0F, white}}) {
        for (int point = 0; point < points; ++point) {
            const Vec2 way = direction(360 * static_cast<float>(point) / static_cast<float>(points));
            const Vec2 aside = perpendicular(way) * (0.32F * radius + extra);
            pass.painter.polygon({at + aside, at + way * (radius + 2 * extra), at - aside}, shade);
        }
        pass.painter.disc(at, 0.32F * radius + extra, shade);
    }
}

/// Two arrows that chase each other round: the missile will come back.
void draw_return_sign(const DrawPass& pass, Vec2 at, float radius, float width) {
    for (const auto& [extra, shade] : {std::pair{0.03F * pass.unit, ink}, {0.0F, pass.signals.player}}) {
        for (const Degrees half : {0.0F, 180.0F}) {
            const Degrees tip = half + 360 * fraction_of(pass.cycles(0.6F));
            const Vec2 out = direction(tip) * (1.6F * width + 2 * extra);
            const Vec2 neck = at + direction(tip) * radius;
            pass.painter.arc(at, radius, tip, -115, width + 2 * extra, shade);
            pass.painter.polygon({neck + out, neck + perpendicular(out) * 1.5F, neck - out}, shade);
        }
    }
}

void draw_arc_end(const DrawPass& pass, const Arc& arc, float weight) {
    const Vec2 at = arc.points.back();
    const Colour colour = colour_of(pass, arc.end);
    const float size = 0.24F * weight;
    const float width = 0.075F * weight;
    if (arc.blast_radius > 0) {
        pass.painter.disc(at, arc.blast_radius, faded(colour, 0.13F));
        pass.dashed_ring(at, arc.blast_radius, 20, 0.6F, pass.cycles(0.05F) * 360, 0.06F, colour);
    }
    switch (arc.end) {
    case ArcEnd::target:
        // It ends where a moving target will be, so tie it to where the target is.
        if (const TankState* const tank = find_by_id(pass.frame.tanks, arc.target);
            tank != nullptr && distance(at, tank->position) > tank->radius + 0.6F) {
            const Vec2 way = normalized(tank->position - at);
            pass.painter.line(at + way * size, tank->position - way * tank->radius, 0.03F * weight,
                              faded(colour, 0.6F));
        }
        if (arc.bend) {
            if (arc.comes_back) {
                draw_return_sign(pass, at, 2.3F * size, width);
            }
            draw_star(pass, at, size * (1.25F + 0.15F * pulse(pass.cycles(2))),
                      arc.bend == Trick::hairpin ? 8 : 4);
            break;
        }
        pass.inked_ring(at, size * (1.15F + 0.15F * pulse(pass.cycles(2))), width, colour);
        pass.painter.disc(at, size * 0.56F, ink);
        pass.painter.disc(at, size * 0.44F, white);
        break;
    case ArcEnd::obstacle:
    case ArcEnd::armour:
        for (const auto& [extra, shade] : {std::pair{0.03F * pass.unit, ink}, {0.0F, colour}}) {
            for (const Vec2 arm : {Vec2{0.8F, 0.8F}, Vec2{0.8F, -0.8F}}) {
                pass.painter.line(at - arm * (size + extra), at + arm * (size + extra),
                                  width * 1.3F + 2 * extra, shade);
            }
        }
        break;
    case ArcEnd::spent:
        pass.dashed_ring(at, size, 4, 0.66F, -4, width * 1.6F, faded(ink, 0.6F));
        pass.dashed_ring(at, size, 4, 0.56F, 0, width * 0.8F, colour);
        break;
    case ArcEnd::untold: break;
    }
}

/// With every third point, and the last.
Arc coarsened(Arc arc) {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < arc.points.size(); ++index) {
        if (index % 3 == 0 || index + 1 == arc.points.size()) {
            arc.points[kept++] = arc.points[index];
        }
    }
    arc.points.resize(kept);
    return arc;
}

/// Its owner's badge is strung along it, so that arcs which cross can be followed without colour.
void draw_beads(const DrawPass& pass, const Arc& arc) {
    constexpr float pitch = 3.2F; // units
    const FlightPath path(arc.points);
    const int gaps = std::clamp(static_cast<int>(path.end().along / (pitch * pass.unit)) + 1, 1, 12);
    for (int bead = 1; bead < gaps; ++bead) {
        pass.put_badge(path.at(path.end().along * static_cast<float>(bead) / static_cast<float>(gaps)).at,
                       0.42F);
    }
}

/// Of the brackets round a target, outside those of any of `inner` who have locked it.
float half_side_past(const DrawPass& pass, const Lockable& target, std::span<const Cockpit> inner) {
    const float clearance = pass.frame.seat_of(target.id) ? 0.64F : 0.34F; // a player stands in a ring
    const auto count = static_cast<float>(std::ranges::count(inner, target.id, &Cockpit::lock));
    return target.radius + clearance + 0.13F * pass.unit * count;
}

/// Each seat has its own corner of any target, and its brackets lie outside those of earlier seats.
void draw_seats_lock(const DrawPass& pass, const TankMemory& memory) {
    const Cockpit& cockpit = pass.cockpit();
    const bool borrowed = cockpit.lock == Id::none;
    const std::optional<Lockable> target = pass.frame.lockable(borrowed ? cockpit.shared_lock : cockpit.lock);
    if (!target || pass.own_tank().health <= 0) {
        return;
    }
    const std::span<const Cockpit> all = pass.frame.cockpits;
    const Vec2 corner{pass.seat % 2 == 0 ? -1.0F : 1.0F, pass.seat < 2 ? -1.0F : 1.0F};
    const Vec2 badge = target->position + corner * half_side_past(pass, *target, all);
    if (borrowed) {
        pass.put_badge(badge, 0.3F, 0.85F);
        pass.dashed_ring(badge, 0.24F * pass.unit, 6, 0.55F, 0, 0.04F * pass.unit, white);
        return;
    }
    const float closing = 1 - ease_out(pass.since(memory.of(pass.own_tank().id).took_lock) / 0.25F);
    const float half_side = half_side_past(pass, *target, all.first(pass.seat)) + closing * 0.9F;
    // The colour lies in white, so that a dark one shows, and so does one whose hue is lost.
    draw_brackets(pass, target->position, half_side, closing * -45, 0.46F * pass.unit, 0.19F * pass.unit,
                  white);
    for (const Degrees quarter : {0.0F, 90.0F, 180.0F, 270.0F}) {
        pass.painter.polyline(
            bracket(target->position, half_side, closing * -45 + quarter, 0.42F * pass.unit),
            0.11F * pass.unit, lightened(pass.signals.player, 0.1F + 0.8F * closing));
    }
    pass.put_rimmed_badge(badge + corner * (closing * 0.9F), 0.56F);
}

} // namespace

void draw_lock_haloes(const DrawPass& pass) {
    const std::span<const Cockpit> all = pass.frame.cockpits;
    for (Seat seat = 0; seat < pass.seats.size(); ++seat) {
        const std::optional<Lockable> target = pass.frame.lockable(all[seat].lock);
        if (!target || pass.frame.player(seat).health <= 0 ||
            std::ranges::count(all.first(seat), target->id, &Cockpit::lock) > 0) {
            continue;
        }
        const float radius = half_side_past(pass, *target, all);
        const float shade = 0.4F * pass.unit;
        pass.painter.ring(target->position, radius + shade / 2, shade, faded(ink, 0.45F), shade);
    }
}

void draw_locks(const DrawPass& pass, const TankMemory& memory) {
    if (pass.shared()) {
        pass.for_each_seat([&](const DrawPass& own) { draw_seats_lock(own, memory); });
        return;
    }
    const Cockpit& cockpit = pass.cockpit();
    const float unit = pass.unit;
    for (const Id id : cockpit.candidates) {
        const std::optional<Lockable> thing = pass.frame.lockable(id);
        if (thing && id != cockpit.lock && pass.shows(thing->position, 1)) {
            const Colour colour =
                faded(lightened(pass.signals.player, 0.6F), cockpit.lock == Id::none ? 0.5F : 0.75F);
            draw_brackets(pass, thing->position, thing->radius + 0.3F, 0, 0.14F * unit, 0.04F * unit, colour);
        }
    }
    if (const std::optional<Lockable> locked = pass.frame.lockable(cockpit.lock)) {
        const float closing = 1 - ease_out(pass.since(memory.of(locked->id).locked) / 0.25F);
        const float half_side = locked->radius + 0.36F + closing * 0.9F + 0.03F * pulse(pass.cycles(1.2F));
        draw_brackets(pass, locked->position, half_side, closing * -45, 0.3F * unit, 0.08F * unit,
                      lightened(pass.signals.player, 0.15F + 0.8F * closing));
    }
}

void draw_arc(const DrawPass& pass, const Arc& arc, float opacity, float boldness) {
    if (arc.points.empty()) {
        return;
    }
    const float weight = pass.unit * boldness;
    const float before = pass.painter.opacity();
    pass.painter.set_opacity(before * opacity);
    if (arc.bend) {
        draw_bent_flight(pass, arc, weight);
    } else {
        draw_flight(pass, arc, weight);
    }
    draw_arc_end(pass, arc, weight);
    pass.painter.set_opacity(before);
}

void draw_arcs(const DrawPass& pass) {
    pass.for_each_seat([](const DrawPass& own) {
        const std::vector<Arc>& arcs = own.cockpit().arcs;
        for (const Arc& arc : arcs) {
            draw_arc(own, own.shared() ? coarsened(arc) : arc, 1, arcs.size() > 1 ? 0.72F : 1);
        }
        if (own.shared() && !arcs.empty() && !arcs.front().points.empty()) {
            draw_beads(own, arcs.front());
        }
    });
}

void draw_crosshair_at(Painter& painter, Vec2 pixel, float size, float spread, Colour colour) {
    const float radius = size * (0.25F + 0.09F * spread);
    for (const auto& [extra, shade] :
         {std::pair{0.03F * size, faded(ink, 0.85F)}, {0.0F, lightened(colour, 0.3F)}}) {
        const float width = 0.055F * size + 2 * extra;
        painter.ring(pixel, radius, width, shade);
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            painter.line(pixel + way * (radius - 0.08F * size - extra),
                         pixel + way * (radius + 0.18F * size + extra), width, shade);
        }
        painter.disc(pixel, 0.035F * size + extra, shade);
    }
}

} // namespace ib::view
