#include "rules/sim/shots/sight.hpp"

#include "rules/sim/rivals.hpp"

namespace ib::sim {
namespace {

/// A boss and its parts count as one shooter.
Id family_of(const Tank& tank) {
    return tank.is_part() ? tank.mounted_on : tank.id;
}

struct Disc {
    Vec2 centre;
    float radius = 0;
};

/// Only shells stop on friends, and never on an ally or from one.
bool stops_own_side(const World& world, const Tank& tank, const Origin& origin) {
    const bool from_ally = origin.team == Team::friendly && world.find_player(origin.shooter) == nullptr;
    return origin.weapon->round == Round::shell && !tank.is_ally() && !from_ally;
}

/// The body with that id, if this round would stop on it.
std::optional<Disc> solid_to(const World& world, const Origin& origin, Id id) {
    if (const Tank* tank = world.living_tank(id)) {
        const bool passes = family_of(*tank) == origin.family || origin.overlooks(*tank) ||
                            (tank->team == origin.team && !stops_own_side(world, *tank, origin));
        return passes ? std::nullopt : std::optional(Disc{tank->position, tank->radius()});
    }
    const Prop* prop = find_by_id(world.props, id);
    if (prop != nullptr && prop->kind->stops_shots && !prop->spent) {
        return Disc{prop->position, prop->kind->radius};
    }
    return std::nullopt;
}

} // namespace

std::optional<float> reaches_disc(Vec2 from, Vec2 to, Vec2 centre, float radius) {
    const Vec2 travel = to - from;
    const Vec2 offset = centre - from;
    const float gap = length_squared(offset) - radius * radius;
    if (gap <= 0) {
        return 0;
    }
    const float closing = dot(offset, travel);
    const float discriminant = closing * closing - length_squared(travel) * gap;
    if (closing <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const float fraction = gap / (closing + std::sqrt(discriminant));
    return fraction <= 1 ? std::optional(fraction) : std::nullopt;
}

bool touches(const World& world, Vec2 round, Vec2 centre, float radius) {
    return world.terrain.clear_between(round, centre + limited(round - centre, radius));
}

Origin origin_of(const Tank& tank, const Weapon& weapon) {
    return {.family = family_of(tank), .shooter = tank.id, .team = tank.team, .weapon = &weapon};
}

Vec2 muzzle_of(const Rules& rules, const Terrain& terrain, Vec2 centre, float radius, Degrees heading) {
    const Vec2 tip = centre + direction(heading) * (radius + rules.battle.muzzle_reach);
    const auto wall = terrain.cast(centre, tip);
    return wall ? wall->point : tip;
}

std::optional<Obstacle> sweep(const World& world, const Origin& origin, Vec2 from, Vec2 to, Id ignored) {
    std::optional<Obstacle> first;
    if (const auto wall = world.terrain.cast(from, to)) {
        first = Obstacle{.point = wall->point, .fraction = wall->fraction, .wall = wall};
    }
    const float girth = origin.weapon->radius;
    std::vector<Id> nearby = world.physics.discs_near(from, first ? first->point : to, girth);
    // A muzzle can be inside two hulls at once.
    for (const Id id : in_tie_order(world, std::move(nearby), origin.shooter)) {
        const auto disc = id == ignored ? std::nullopt : solid_to(world, origin, id);
        const auto fraction =
            disc ? reaches_disc(from, to, disc->centre, disc->radius + girth) : std::nullopt;
        if (!fraction || (first && first->fraction <= *fraction)) {
            continue;
        }
        const Vec2 point = mix(from, to, *fraction);
        if (touches(world, point, disc->centre, disc->radius)) {
            first = Obstacle{.point = point, .fraction = *fraction, .body = id};
        }
    }
    return first;
}

ShellPath trace_shell(const World& world, const Tank& tank, const Weapon& weapon, Degrees heading) {
    ShellPath path{.points = {muzzle_of(world, tank, tank.position, heading)}};
    Vec2 travel = direction(heading) * shell_reach(weapon);
    Origin origin = origin_of(tank, weapon);
    origin.foreseen = tank.is_player;
    for (int bounces_left = weapon.bounces;; --bounces_left) {
        const Vec2 from = path.points.back();
        const auto obstacle = sweep(world, origin, from, from + travel);
        path.points.push_back(obstacle ? obstacle->point : from + travel);
        if (!obstacle || !world.terrain.ricochets(obstacle->wall, bounces_left)) {
            path.body = obstacle ? obstacle->body : Id::none;
            return path;
        }
        travel = obstacle->wall->rebound(travel);
    }
}

bool friend_in_the_way(const World& world, const Tank& shooter, Vec2 point) {
    return std::ranges::any_of(world.physics.discs_on_ray(shooter.position, point), [&](Id id) {
        const Tank* other = world.living_tank(id);
        return other != nullptr && other->team == shooter.team && family_of(*other) != family_of(shooter);
    });
}

Vec2 intercept_point(Vec2 from, float shot_speed, Vec2 target, Vec2 target_velocity) {
    const Vec2 offset = target - from;
    const float advantage = shot_speed * shot_speed - length_squared(target_velocity);
    if (advantage <= 0) {
        return target;
    }
    const float opening = dot(offset, target_velocity);
    const Seconds time =
        (opening + std::sqrt(opening * opening + advantage * length_squared(offset))) / advantage;
    return target + target_velocity * time;
}

} // namespace ib::sim
