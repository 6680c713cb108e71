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

bool in_sight(const Stage& stage, Vec2 point) {
    return stage.clear_area.inset(-0.4F * stage.unit).contains(point);
}

Pointer pointer_to(const Stage& stage, Vec2 point) {
    const Rect edge = stage.clear_area.inset(0.6F * stage.unit);
    const Vec2 player = stage.frame.player().position;
    const Vec2 from = edge.contains(player) ? player : edge.centre();
    const Vec2 way = point - from;
    const auto share = [](float low, float high, float step) {
        return std::abs(step) < 1e-4F ? 1 : (step > 0 ? high : low) / step;
    };
    const float reach = std::min({share(edge.x - from.x, edge.right() - from.x, way.x),
                                  share(edge.y - from.y, edge.bottom() - from.y, way.y), 1.0F});
    Vec2 at = from + way * reach;
    if (const Rect map = stage.minimap.inset(-0.6F * stage.unit);
        stage.minimap.width > 0 && map.contains(at)) {
        // The minimap is in the bottom right corner, so the way out is up or left.
        at = at.x - map.x < at.y - map.y ? Vec2{map.x, at.y} : Vec2{at.x, map.y};
    }
    return {at, heading_of(way)};
}

void point_at(const Stage& stage, Vec2 point, float scale, Colour colour) {
    const Pointer pointer = pointer_to(stage, point);
    stage.put("effects/pointer", {pointer.at, pointer.heading, scale * stage.unit, colour});
}

/// An arrow with a sign behind it.
void flag(const Stage& stage, Vec2 point, std::string_view sign, float scale, Colour colour) {
    const Pointer pointer = pointer_to(stage, point);
    const Vec2 way = direction(pointer.heading) * stage.unit;
    stage.put("effects/pointer", {pointer.at + way * 0.2F, pointer.heading, stage.unit * 1.1F, colour});
    stage.put(sign, {pointer.at - way * 0.46F, 0, scale * stage.unit * 1.2F, colour});
}

void warn_of(const Stage& stage, Vec2 point) {
    if (!in_sight(stage, point)) {
        stage.glow(pointer_to(stage, point).at, 1.3F * stage.unit, faded(stage.signals.enemy, 0.6F));
        flag(stage, point, "effects/danger", 1 + 0.15F * pulse(stage.cycles(2.5F)),
             lightened(stage.signals.enemy, 0.2F));
    }
}

void warn_of_missile(const Stage& stage, const MissileState& missile) {
    const Vec2 player = stage.frame.player().position;
    const Colour colour = lightened(stage.signals.enemy, 0.15F);
    const Degrees way = bearing(player, missile.position);
    const float nearness = ramp(12, 2, distance(player, missile.position));
    const Degrees sweep = 30 + 36 * nearness;
    stage.painter.arc(player, 1.05F, way - sweep / 2 - 1.5F, sweep + 3, 0.15F, faded(ink, 0.6F));
    stage.painter.arc(player, 1.05F, way - sweep / 2, sweep, 0.09F, colour);
    stage.put("effects/pointer",
              {player + direction(way) * (1.3F + 0.08F * pulse(stage.cycles(2.5F))), way, 0.7F, colour});

    const float size = 0.6F + 0.08F * pulse(stage.cycles(2.5F));
    const Vec2 at = missile.position;
    stage.painter.polyline({at + Vec2{size, 0}, at + Vec2{0, size}, at - Vec2{size, 0}, at - Vec2{0, size}},
                           0.05F * stage.unit, colour, true);
    warn_of(stage, at);
}

/// The window's edges redden for a moment after a hit.
void draw_hurt(const Stage& stage, float strength) {
    const std::array outer = stage.visible.corners();
    const std::array inner = stage.visible.inset(2.2F * stage.unit).corners();
    const Colour edge = faded(stage.signals.enemy, 0.42F * strength);
    const Colour clear = faded(edge, 0);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        stage.painter.quad({outer[side], outer[next], inner[next], inner[side]}, {edge, edge, clear, clear});
    }
}

} // namespace

void draw_edge_markers(const Stage& stage) {
    const Frame& frame = stage.frame;
    const bool few_left = frame.objective.goal == Goal::destroy_all &&
                          std::ranges::count(frame.tanks, Team::enemy, &TankState::team) <= last_few;
    const std::vector<Id>& contacts = frame.cockpits.front().contacts;
    for (const Id id : std::span(contacts).first(few_left ? 0 : std::min(contacts.size(), most_contacts))) {
        const TankState* const tank = find_by_id(frame.tanks, id);
        if (tank != nullptr && !stage.visible.contains(tank->position) && !tank->marked &&
            id != frame.cockpits.front().lock) {
            const float nearness = ramp(32, 10, distance(tank->position, frame.player().position));
            point_at(stage, tank->position, 0.85F + 0.4F * nearness, lightened(stage.signals.enemy, 0.15F));
        }
    }
    for (const TankState& tank : frame.tanks) {
        if (in_sight(stage, tank.position) || tank.id == frame.player().id) {
            continue;
        }
        if (tank.id == frame.cockpits.front().lock) {
            flag(stage, tank.position, "effects/locked", 1, stage.signals.player);
        } else if (tank.team == Team::friendly) {
            flag(stage, tank.position, "effects/marked", 1, stage.signals.player);
        } else if (tank.marked || few_left) {
            flag(stage, tank.position, "effects/marked", 1, stage.signals.warning);
        }
    }
    if (const auto exit = frame.objective.exit; exit && !in_sight(stage, *exit)) {
        flag(stage, *exit, "effects/goal", 1,
             site_of(frame.objective.goal) == Site::convoy_exit ? stage.signals.warning : stage.signals.good);
    }
    for (const ArrivalState& arrival : frame.arrivals) {
        if (!in_sight(stage, arrival.position)) {
            point_at(stage, arrival.position, 0.9F,
                     faded(stage.signals.enemy, 0.4F + 0.6F * pulse(stage.cycles(2))));
        }
    }
}

void draw_warnings(const Stage& stage, const TankMemory& memory) {
    const Frame& frame = stage.frame;
    const TankState& player = frame.player();
    if (const float hurt = ramp(0.5F, 0, stage.since(memory.of(player.id).hit_flash.last()));
        hurt * stage.options.flash > 0) {
        draw_hurt(stage, hurt * stage.options.flash);
    }
    if (player.health <= 0) {
        return;
    }
    for (const TankState& tank : frame.tanks) {
        if (tank.team == Team::enemy && tank.windup > 0) {
            warn_of(stage, tank.position);
        }
    }
    for (const ShellState& shell : frame.shells) {
        const Vec2 nearest =
            nearest_on_segment(player.position, shell.position, shell.position + shell.velocity * soon);
        if (shell.team != Team::friendly && distance(nearest, player.position) < near_miss) {
            warn_of(stage, shell.position);
        }
    }
    for (const LobState& lob : frame.lobs) {
        if (lob.team != Team::friendly &&
            distance(lob.landing, player.position) < lob.blast_radius + near_miss) {
            warn_of(stage, lob.position);
        }
    }
    for (const Id id : frame.cockpits.front().threats) {
        if (const MissileState* const missile = find_by_id(frame.missiles, id)) {
            warn_of_missile(stage, *missile);
        }
    }
}

} // namespace ib::view
