#include "client/view/instruments/instruments.hpp"

namespace ib::view {
namespace {

/// With this many enemies left or fewer, each is pointed out however far off it is.
constexpr int last_few = 3;
constexpr std::size_t most_contacts = 24;
/// A shell that will pass this near the player, this soon, is a danger.
constexpr float near_miss = 2;
constexpr Seconds soon = 2;

/// A place at the edge of the clear area, and the way from it to something beyond.
struct Pointer {
    Vec2 at;
    Degrees heading = 0;
};

bool in_sight(const DrawPass& pass, Vec2 point) {
    return pass.clear_area.inset(-0.4F * pass.unit).contains(point);
}

Pointer pointer_to(const DrawPass& pass, Vec2 point) {
    const Rect edge = pass.clear_area.inset(0.6F * pass.unit);
    const Vec2 player = pass.own_tank().position;
    const Vec2 from = edge.contains(player) ? player : edge.centre();
    const Vec2 way = point - from;
    const auto share = [](float low, float high, float step) {
        return std::abs(step) < 1e-4F ? 1 : (step > 0 ? high : low) / step;
    };
    const float reach = std::min({share(edge.x - from.x, edge.right() - from.x, way.x),
                                  share(edge.y - from.y, edge.bottom() - from.y, way.y), 1.0F});
    Vec2 at = from + way * reach;
    if (const Rect map = pass.minimap.inset(-0.6F * pass.unit); pass.minimap.width > 0 && map.contains(at)) {
        // The minimap is in the bottom right corner, so the way out is up or left.
        at = at.x - map.x < at.y - map.y ? Vec2{map.x, at.y} : Vec2{at.x, map.y};
    }
    return {at, heading_of(way)};
}

void point_at(const DrawPass& pass, Vec2 point, float scale, Colour colour) {
    const Pointer pointer = pointer_to(pass, point);
    pass.put("effects/pointer", {pointer.at, pointer.heading, scale * pass.unit, colour});
}

/// An arrow with a sign behind it.
void point_with_sign(const DrawPass& pass, Vec2 point, std::string_view sign, float scale, Colour colour) {
    const Pointer pointer = pointer_to(pass, point);
    const Vec2 way = direction(pointer.heading) * pass.unit;
    pass.put("effects/pointer", {pointer.at + way * 0.2F, pointer.heading, pass.unit * 1.1F, colour});
    pass.put(sign, {pointer.at - way * 0.46F, 0, scale * pass.unit * 1.2F, colour});
}

void warn_of(const DrawPass& pass, Vec2 point) {
    if (!in_sight(pass, point)) {
        pass.glow(pointer_to(pass, point).at, 1.3F * pass.unit, faded(pass.signals.enemy, 0.6F));
        point_with_sign(pass, point, "effects/danger", 1 + 0.15F * pulse(pass.cycles(2.5F)),
                        lightened(pass.signals.enemy, 0.2F));
    }
}

void warn_of_missile(const DrawPass& pass, const MissileState& missile) {
    const Vec2 player = pass.own_tank().position;
    const Colour colour = lightened(pass.signals.enemy, 0.15F);
    const Degrees way = bearing(player, missile.position);
    const float nearness = ramp(12, 2, distance(player, missile.position));
    const Degrees sweep = 30 + 36 * nearness;
    pass.painter.arc(player, 1.05F, way - sweep / 2 - 1.5F, sweep + 3, 0.15F, faded(ink, 0.6F));
    pass.painter.arc(player, 1.05F, way - sweep / 2, sweep, 0.09F, colour);
    pass.put("effects/pointer",
             {player + direction(way) * (1.3F + 0.08F * pulse(pass.cycles(2.5F))), way, 0.7F, colour});

    const float size = 0.6F + 0.08F * pulse(pass.cycles(2.5F));
    const Vec2 at = missile.position;
    pass.painter.polyline({at + Vec2{size, 0}, at + Vec2{0, size}, at - Vec2{size, 0}, at - Vec2{0, size}},
                          0.05F * pass.unit, colour, true);
    warn_of(pass, at);
}

/// The window's edges redden for a moment after a hit.
void draw_hurt(const DrawPass& pass, float strength) {
    const std::array outer = pass.visible.corners();
    const std::array inner = pass.visible.inset(2.2F * pass.unit).corners();
    const Colour edge = faded(pass.signals.enemy, 0.42F * strength);
    const Colour clear = faded(edge, 0);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        pass.painter.quad({outer[side], outer[next], inner[next], inner[side]}, {edge, edge, clear, clear});
    }
}

void point_out_tanks(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    const bool few_left = frame.objective.goal == Goal::destroy_all && frame.lights.empty() &&
                          std::ranges::count(frame.tanks, Team::enemy, &TankState::team) <= last_few;
    const std::vector<Id>& contacts = pass.cockpit().contacts;
    for (const Id id : std::span(contacts).first(few_left ? 0 : std::min(contacts.size(), most_contacts))) {
        const TankState* const tank = find_by_id(frame.tanks, id);
        if (tank != nullptr && !pass.visible.contains(tank->position) && !tank->marked &&
            id != pass.cockpit().lock) {
            const float nearness = ramp(32, 10, distance(tank->position, pass.own_tank().position));
            point_at(pass, tank->position, 0.85F + 0.4F * nearness, lightened(pass.signals.enemy, 0.15F));
        }
    }
    for (const TankState& tank : frame.tanks) {
        if (in_sight(pass, tank.position) || tank.id == pass.own_tank().id) {
            continue;
        }
        if (tank.id == pass.cockpit().lock) {
            point_with_sign(pass, tank.position, "effects/locked", 1, pass.signals.player);
        } else if (tank.id == frame.objective.base || frame.seat_of(tank.id) || tank.is_escort()) {
            point_with_sign(pass, tank.position, "effects/marked", 1, pass.signals.player);
        } else if (tank.marked || (few_left && !tank.ally)) {
            point_with_sign(pass, tank.position, "effects/marked", 1, pass.signals.warning);
        }
    }
}

} // namespace

void draw_edge_markers(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    point_out_tanks(pass);
    if (const RelayState* relay = find_by_id(frame.relays, pass.cockpit().lock);
        relay != nullptr && !in_sight(pass, relay->position)) {
        point_with_sign(pass, relay->position, "effects/locked", 1, pass.signals.player);
    }
    if (const auto exit = frame.objective.exit; exit && !in_sight(pass, *exit)) {
        point_with_sign(pass, *exit, "effects/goal", 1,
                        site_of(frame.objective.goal) == Site::convoy_exit ? pass.signals.warning
                                                                           : pass.signals.good);
    }
    for (const auto& [position, to_shoot] : frame.objective.markers) {
        if (!in_sight(pass, position)) {
            point_with_sign(pass, position, to_shoot ? "effects/marked" : "effects/goal", 1,
                            to_shoot ? pass.signals.warning : pass.signals.good);
        }
    }
    for (const ArrivalState& arrival : frame.arrivals) {
        if (!in_sight(pass, arrival.position)) {
            point_at(pass, arrival.position, 0.9F,
                     faded(arrival.ally ? pass.signals.player : pass.signals.enemy,
                           0.4F + 0.6F * pulse(pass.cycles(2))));
        }
    }
}

void draw_warnings(const DrawPass& pass, const TankMemory& memory) {
    const Frame& frame = pass.frame;
    const TankState& player = pass.own_tank();
    if (const float hurt = ramp(0.5F, 0, pass.since(memory.of(player.id).hit_flash.last()));
        hurt * pass.options.flash > 0) {
        draw_hurt(pass, hurt * pass.options.flash);
    }
    if (player.health <= 0) {
        return;
    }
    for (const TankState& tank : frame.tanks) {
        if (tank.team != player.team && tank.windup > 0) {
            warn_of(pass, tank.position);
        }
    }
    for (const ShellState& shell : frame.shells) {
        const Vec2 nearest =
            nearest_on_segment(player.position, shell.position, shell.position + shell.velocity * soon);
        if (shell.team != player.team && distance(nearest, player.position) < near_miss) {
            warn_of(pass, shell.position);
        }
    }
    for (const LobState& lob : frame.lobs) {
        if (lob.team != player.team &&
            distance(lob.landing, player.position) < lob.blast_radius + near_miss) {
            warn_of(pass, lob.position);
        }
    }
    for (const Id id : pass.cockpit().threats) {
        if (const MissileState* const missile = find_by_id(frame.missiles, id)) {
            warn_of_missile(pass, *missile);
        }
    }
}

} // namespace ib::view
