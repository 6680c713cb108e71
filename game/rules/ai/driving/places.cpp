#include "rules/ai/driving/places.hpp"

#include "base/core/lowest.hpp"

#include <limits>

namespace ib::ai {
namespace {

constexpr int most_tries = 8;
/// Tiles within which a place counts as the one that the tank has just visited.
constexpr float same_place = 3;
constexpr int vantage_reach = 12;
constexpr int farthest_vantage = 24;
constexpr std::size_t detour_search = 400; // tiles
/// Tiles to either side of a line of fire. A tank never stops just where it meant to, nor aims quite true.
constexpr float view_margin = 0.22F;
// What a drawback is worth, in tiles of driving.
constexpr float blind_penalty = 100;
constexpr float glimpse_penalty = 50;
constexpr float exposure_penalty = 4;

constexpr float unfit = std::numeric_limits<float>::infinity();

Vec2 random_offset(Random& random, float nearest, float farthest) {
    const Degrees heading = random.spread(180);
    return direction(heading) * random.between(nearest, farthest);
}

bool lobs(const sim::Tank& tank) {
    return std::ranges::any_of(tank.mounts(), [](const sim::Mount* mount) {
        return mount->weapon != nullptr && mount->weapon->round == Round::lob;
    });
}

bool has_sure_shot(const Agent& agent, Vec2 place) {
    const Vec2 target = agent.target().position;
    if (lobs(agent.tank)) {
        return distance(place, target) <= agent.traits().attack_range - view_margin;
    }
    const Weapon* weapon = agent.main_weapon();
    const bool shoots = weapon != nullptr;
    const float girth = shoots ? weapon->radius + view_margin : agent.tank.radius();
    return has_good_view(agent, place, target) && !meets_friend(agent, place, target, girth, Friends::all) &&
           (shoots || nav::clear_way(agent.grid(), agent.hull(), place,
                                     target - limited(target - place, girth + agent.target().radius())));
}

bool has_any_shot(const Agent& agent, Vec2 place) {
    const Vec2 target = agent.target().position;
    return distance(place, target) <= agent.traits().attack_range &&
           agent.world.terrain.clear_between(place, target) &&
           !meets_friend(agent, place, target, view_margin, Friends::all);
}

std::vector<Tile> way_round_friends(const Agent& agent, bool (*will_do)(const Agent&, Vec2)) {
    return flood_from(
        agent, detour_search,
        [&](Vec2 place) { return meets_friend(agent, place, place, agent.tank.radius(), Friends::mobile); },
        [&](Vec2 place, const auto&) { return will_do(agent, place); });
}

bool is_fresh_ground(const Agent& agent, Vec2 point) {
    const int size = agent.hull().size;
    const auto from = agent.paths.start_tile(agent.tank.position, size);
    return from && agent.grid().connected(*from, tile_at(point, size), size) &&
           distance(point, agent.tank.position) > same_place &&
           std::ranges::none_of(agent.mind.patrol.recent, [&](const auto& visited) {
               return visited && distance(*visited, point) < same_place;
           });
}

/// The reachable tile near `around` with the least `floor(centre) + extra(centre)`. The second is
/// costly and never negative, so it is asked only of tiles that could still win.
template <class Floor, class Extra>
std::optional<Tile> best_tile(const Agent& agent, Tile from, Vec2 around, int reach, Floor floor,
                              Extra extra) {
    const int size = agent.hull().size;
    Lowest<std::optional<Tile>> best;
    for (const Tile tile : tiles_round(tile_at(around, size), reach)) {
        const Vec2 centre = centre_of(tile, size);
        if (agent.grid().connected(from, tile, size) && floor(centre) < best.score) {
            best.offer(tile, floor(centre) + extra(centre));
        }
    }
    return best.thing;
}

} // namespace

std::optional<Vec2> wander_point(Agent& agent) {
    for (int tries = 0; tries < most_tries; ++tries) {
        const int size = agent.hull().size;
        const Vec2 rough = agent.tank.position + random_offset(agent.mind.random, agent.tuning().wander_near,
                                                               agent.tuning().wander_far);
        const Vec2 point = centre_of(tile_at(rough, size), size);
        if (nav::clear_way(agent.grid(), agent.hull(), agent.tank.position, point)) {
            return point;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> roam_point(Agent& agent) {
    for (int tries = 0; tries < most_tries; ++tries) {
        const Vec2 point = agent.tank.position + random_offset(agent.mind.random, agent.tuning().roam_near,
                                                               agent.tuning().roam_far);
        if (is_fresh_ground(agent, point)) {
            return point;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> interesting_point(Agent& agent) {
    const std::vector<Tile>& interests = agent.world.level.interests;
    for (int tries = 0; tries < most_tries && !interests.empty(); ++tries) {
        const Vec2 point = centre_of(interests[agent.mind.random.below(static_cast<int>(interests.size()))]);
        if (distance(point, agent.tank.position) <= agent.tuning().roam_far &&
            is_fresh_ground(agent, point)) {
            return point;
        }
    }
    return std::nullopt;
}

std::optional<Vec2> cover_from(const Agent& agent, Vec2 threat) {
    const Vec2 here = agent.tank.position;
    const int size = agent.hull().size;
    const float reach = agent.tuning().cover_range;
    const auto from = agent.paths.start_tile(here, size);
    const auto drive = [&](Vec2 place) {
        const float towards_threat = std::max(0.0F, distance(here, threat) - distance(place, threat));
        return distance(here, place) <= reach ? distance(here, place) + towards_threat : unfit;
    };
    const auto exposure = [&](Vec2 place) {
        const auto seen = [&](Vec2 point) { return agent.world.terrain.clear_between(threat, point); };
        const Vec2 flank = perpendicular(normalized(place - threat)) * (agent.tank.radius() * 1.5F);
        return seen(place) ? unfit
                           : (seen(place + flank) ? exposure_penalty : 0) +
                                 (seen(place - flank) ? exposure_penalty : 0);
    };
    const auto tile =
        from ? best_tile(agent, *from, here, static_cast<int>(reach), drive, exposure) : std::nullopt;
    return tile ? std::optional(centre_of(*tile, size)) : std::nullopt;
}

std::optional<Vec2> retreat_from(const Agent& agent, Vec2 threat) {
    const Degrees away = bearing(threat, agent.tank.position);
    const int size = agent.hull().size;
    std::optional<Vec2> blind;
    for (const Degrees slant : {0.0F, 30.0F, -30.0F, 60.0F, -60.0F, 85.0F, -85.0F}) {
        const Vec2 point = centre_of(
            tile_at(agent.tank.position + direction(away + slant) * agent.tuning().retreat_stride, size),
            size);
        if (nav::clear_way(agent.grid(), agent.hull(), agent.tank.position, point)) {
            if (agent.world.terrain.clear_between(point, threat)) {
                return point;
            }
            blind = blind.value_or(point);
        }
    }
    // From out of view it would only have to come back, unless it can shoot over the wall.
    return agent.thawed() && !lobs(agent.tank) ? std::nullopt : blind;
}

bool meets_friend(const Agent& agent, Vec2 from, Vec2 to, float radius, Friends which) {
    return std::ranges::any_of(agent.world.physics.discs_near(from, to, radius), [&](Id id) {
        const sim::Tank* other = agent.world.living_tank(id);
        return other != nullptr && other->team == agent.tank.team && id != agent.tank.id &&
               other->mounted_on != agent.tank.id &&
               (which == Friends::all || other->mobile() == (which == Friends::mobile)) &&
               sim::reaches_disc(from, to, other->position, other->radius() + radius);
    });
}

bool has_good_view(const Agent& agent, Vec2 place, Vec2 target) {
    if (!agent.thawed()) {
        return agent.world.terrain.clear_between(place, target);
    }
    const Vec2 aside = perpendicular(normalized(target - place)) * view_margin;
    const auto is_clear = [&](Vec2 shift) {
        return agent.world.terrain.clear_between(place + shift, target + shift);
    };
    return distance(place, target) <= agent.traits().attack_range - view_margin && is_clear(aside) &&
           is_clear(-aside) && !meets_friend(agent, place, target, view_margin, Friends::fixed);
}

Tile vantage_on(const Agent& agent, Tile from, Vec2 target) {
    const auto range = [&](Vec2 place) { return distance(place, target); };
    const auto blindness = [&](Vec2 place) {
        if (range(place) > agent.traits().attack_range || !agent.world.terrain.clear_between(place, target)) {
            return blind_penalty;
        }
        return has_good_view(agent, place, target) ? 0 : glimpse_penalty;
    };
    const int gun_reach = agent.thawed() ? static_cast<int>(agent.traits().attack_range) + 1 : 0;
    const int reach = std::clamp(gun_reach, vantage_reach, farthest_vantage);
    return best_tile(agent, from, target, reach, range, blindness).value_or(from);
}

std::vector<Tile> way_to_sure_shot(const Agent& agent) {
    return way_round_friends(agent, has_sure_shot);
}

bool has_way_round(const Agent& agent) {
    return agent.main_weapon() != nullptr && !way_round_friends(agent, has_any_shot).empty();
}

} // namespace ib::ai
