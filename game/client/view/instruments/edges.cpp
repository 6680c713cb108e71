#include "client/view/instruments/instruments.hpp"
#include "client/view/instruments/pointers.hpp"

namespace ib::view {
namespace {

/// With this many enemies left or fewer, each is pointed out however far off it is.
constexpr int last_few = 3;
constexpr std::size_t most_contacts = 24;
/// A shell that will pass this near the player, this soon, is a danger.
constexpr float near_miss = 2;
constexpr Seconds soon = 2;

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

bool is_locked(const Frame& frame, Id id) {
    return std::ranges::count(frame.cockpits, id, &Cockpit::lock) > 0;
}

/// Each once, however many players have it near.
void point_out_contacts(const DrawPass& pass) {
    std::vector<Id> shown;
    pass.for_each_seat([&](const DrawPass& own) {
        const std::vector<Id>& contacts = own.cockpit().contacts;
        for (const Id id : std::span(contacts).first(std::min(contacts.size(), most_contacts))) {
            const TankState* const tank = find_by_id(own.frame.tanks, id);
            if (tank != nullptr && !own.visible.contains(tank->position) && !tank->marked &&
                !is_locked(own.frame, id) && std::ranges::count(shown, id) == 0 && !own.frame.seat_of(id)) {
                shown.push_back(id);
                const float nearness = ramp(32, 10, distance(tank->position, own.own_tank().position));
                point_at(own, tank->position, 0.85F + 0.4F * nearness, lightened(own.signals.enemy, 0.15F));
            }
        }
    });
}

void point_out_tanks(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    const bool few_left = frame.objective.goal == Goal::destroy_all && frame.lights.empty() &&
                          std::ranges::count(frame.tanks, Team::enemy, &TankState::team) <= last_few;
    if (!few_left) {
        point_out_contacts(pass);
    }
    for (const TankState& tank : frame.tanks) {
        if (in_sight(pass, tank.position) || frame.seat_of(tank.id) || is_locked(frame, tank.id)) {
            continue;
        }
        if (tank.id == frame.objective.base || tank.is_escort()) {
            point_with_sign(pass, tank.position, "effects/marked", 1, pass.signals.player);
        } else if (tank.marked || (few_left && !tank.ally)) {
            point_with_sign(pass, tank.position, "effects/marked", 1, pass.signals.warning);
        }
    }
}

/// A straggler's own picture shows its lock.
void point_out_lock(const DrawPass& pass) {
    const std::optional<Lockable> locked = pass.frame.lockable(pass.cockpit().lock);
    if (!locked || in_sight(pass, locked->position) ||
        (pass.shared() && !in_sight(pass, pass.own_tank().position))) {
        return;
    }
    point_with_sign(pass, locked->position, "effects/locked", 1, pass.signals.player);
    if (pass.shared()) {
        const auto earlier =
            std::ranges::count(std::span(pass.frame.cockpits).first(pass.seat), locked->id, &Cockpit::lock);
        const Pointer pointer = pointer_to(pass, locked->position);
        pass.put_badge(pointer.at - direction(pointer.heading) *
                                        (pass.unit * (1.15F + 0.5F * static_cast<float>(earlier))),
                       0.46F);
    }
}

/// Whether `is_danger(player)` for any living player who is not on that side, and whom the camera has.
template <class Danger>
bool endangers(const DrawPass& pass, Team team, Danger is_danger) {
    return std::ranges::any_of(pass.frame.players(), [&](const TankState& player) {
        return player.health > 0 && player.team != team &&
               (!pass.shared() || in_sight(pass, player.position)) && is_danger(player.position);
    });
}

void warn_of_threats(const DrawPass& pass) {
    for (const Id id : pass.cockpit().threats) {
        if (const MissileState* const missile = find_by_id(pass.frame.missiles, id);
            missile != nullptr && pass.own_tank().health > 0) {
            warn_of_missile(pass, *missile);
        }
    }
}

} // namespace

void draw_edge_markers(const DrawPass& pass) {
    const Frame& frame = pass.frame;
    point_out_tanks(pass);
    pass.for_each_seat(point_out_lock);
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
    if (const float hurt = ramp(0.5F, 0, pass.since(memory.of(pass.own_tank().id).hit_flash.last()));
        hurt * pass.options.flash > 0 && !pass.shared()) {
        draw_hurt(pass, hurt * pass.options.flash);
    }
    for (const TankState& tank : frame.tanks) {
        if (tank.windup > 0 && endangers(pass, tank.team, [](Vec2 /*player*/) { return true; })) {
            warn_of(pass, tank.position);
        }
    }
    for (const ShellState& shell : frame.shells) {
        const Vec2 end = shell.position + shell.velocity * soon;
        if (endangers(pass, shell.team, [&](Vec2 player) {
                return distance(nearest_on_segment(player, shell.position, end), player) < near_miss;
            })) {
            warn_of(pass, shell.position);
        }
    }
    for (const LobState& lob : frame.lobs) {
        if (endangers(pass, lob.team, [&](Vec2 player) {
                return distance(lob.landing, player) < lob.blast_radius + near_miss;
            })) {
            warn_of(pass, lob.position);
        }
    }
    pass.for_each_seat(warn_of_threats);
}

} // namespace ib::view
