#include "rules/sim/shots/damage.hpp"

#include "rules/sim/ledger.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/tricks.hpp"

namespace ib::sim {
namespace {

void shove(Body& body, float mass, const Hit& hit) {
    body.set_velocity(body.velocity() + direction(hit.heading) * (hit.push / mass));
}

bool is_spared(const World& world, const Tank& tank) {
    return (is_players(tank.team) && world.outcome != Outcome::running) ||
           (world.assists.invulnerable && tank.is_player) || tank.shielded() || tank.shut || tank.mercy > 0 ||
           dashing(tank);
}

/// From another player on its side. A perk's blast, which is no shot, spares friends.
bool is_from_a_friend(const World& world, const Tank& tank, Id shooter, const Origin& shot) {
    const Tank* player = world.find_player(shooter);
    return player != nullptr && are_friends(*player, tank) && shot.weapon != nullptr;
}

/// To the player behind the hit, even by way of a barrel.
void give_credit(World& world, const Tank& victim, const Hit& hit, int lost) {
    Tank* player = find_by_id(world.tanks, hit.shooter != Id::none ? hit.shooter : hit.shot.shooter);
    if (player != nullptr && player->is_player && player->team != victim.team) {
        player->contribution.damage += lost;
        player->contribution.kills += !victim.alive() && victim.kind->next_phase.empty() ? 1 : 0;
        player->threat += static_cast<float>(lost);
    }
}

void harm(World& world, Tank& tank, const Hit& hit, Vec2 at, bool glances) {
    if (!tank.alive()) {
        return;
    }
    const bool friendly = hit.team == tank.team && is_from_a_friend(world, tank, hit.shooter, hit.shot);
    const bool hostile = hit.team != tank.team || (friendly && world.friendly_fire);
    if (hostile) {
        tank.last_hit = world.tick;
        tank.last_hit_by = hit.shooter;
    }
    if (friendly) {
        shove(tank.body, tank.kind->mass,
              {.heading = hit.heading, .push = hit.push * world.rules.battle.together.friendly_push});
    } else if (hostile && !tank.is_part()) {
        shove(tank.body, tank.kind->mass, hit);
    }
    if (hit.damage == 0) {
        return;
    }
    Event event{EventKind::deflected, at, hit.heading, tank.team, tank.id, tank.kind->name};
    event.by = hit.shooter;
    if (hostile && !glances && !is_spared(world, tank)) {
        const int lost = std::min(hit.damage, tank.health);
        tank.health -= lost;
        tank.mercy = to_ticks(tank.kind->mercy);
        if (Tank* shooter = find_by_id(world.tanks, hit.shooter); shooter != nullptr && !friendly) {
            shooter->damage_dealt += lost;
        }
        give_credit(world, tank, hit, lost);
        note_blow(world, tank, lost, hit.team, hit.shooter, hit.shot.weapon);
        event.kind = EventKind::tank_hit;
        event.size = static_cast<float>(lost);
    }
    world.post(std::move(event));
    if (!tank.alive() && is_fair_game(world, tank) && tank.team != hit.shot.team) {
        judge_kill(world, hit.shot, tank);
    }
}

void blast_bodies(World& world, const Explosion& explosion) {
    for (const Id id : world.physics.discs_near(explosion.centre, explosion.centre, explosion.blast.radius)) {
        const auto hit_on = [&](Vec2 position) {
            return Hit{explosion.team,         explosion.shooter,
                       explosion.blast.damage, bearing(explosion.centre, position),
                       explosion.blast.push,   explosion.shot};
        };
        if (id == explosion.spared) {
            continue;
        }
        if (Tank* tank = find_by_id(world.tanks, id)) {
            const bool feels_it = tank->team != explosion.team ||
                                  is_from_a_friend(world, *tank, explosion.shooter, explosion.shot);
            if (feels_it && in_blast(world, explosion, tank->position, tank->radius())) {
                const Hit hit = hit_on(tank->position);
                harm(world, *tank, hit, tank->position,
                     !explosion.ignores_armour && glances_off(*tank, hit.heading, 0));
            }
        } else if (Prop* prop = find_by_id(world.props, id);
                   prop != nullptr && in_blast(world, explosion, prop->position, prop->kind->radius)) {
            strike(world, *prop, hit_on(prop->position));
        }
    }
}

void blast_mines(World& world, const Explosion& explosion) {
    for (Mine& mine : world.mines) {
        if (!mine.fuse && mine.origin.team != explosion.team &&
            in_blast(world, explosion, mine.position, 0)) {
            mine.fuse = to_ticks(mine.origin.weapon->fuse);
        }
    }
}

/// The breakable tiles whose near side the blast can see.
std::vector<Tile> tiles_in_blast(const World& world, const Explosion& explosion) {
    const Vec2 centre = explosion.centre;
    std::vector<Tile> tiles;
    for (const Tile tile : tiles_near(centre, explosion.blast.radius)) {
        const Vec2 middle = centre_of(tile);
        constexpr float just_inside = 0.49F;
        const Vec2 nearest{std::clamp(centre.x, middle.x - just_inside, middle.x + just_inside),
                           std::clamp(centre.y, middle.y - just_inside, middle.y + just_inside)};
        if (world.terrain.at(tile).health > 0 && distance(centre, nearest) <= explosion.blast.radius) {
            const auto wall = world.terrain.cast(centre, nearest);
            if (!wall || wall->tile == tile) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

} // namespace

bool armour_faces(const Tank& tank, Degrees heading) {
    return armour_faces(tank.hull, tank.kind->armour_arc, heading);
}

bool armour_faces(Degrees hull, Degrees armour_arc, Degrees heading) {
    return 2 * std::abs(turn_between(hull, heading + 180)) < armour_arc;
}

bool glances_off(const Tank& tank, Degrees heading, Degrees turned) {
    return armour_faces(tank, heading) || turned < tank.kind->defences.min_turn;
}

void strike(World& world, Tank& tank, const Hit& hit, Vec2 at) {
    // What counts is where it lands on the hull, since that is what a player sees.
    harm(world, tank, hit, at, glances_off(tank, bearing(at, tank.position), hit.turned));
}

void strike(World& world, Prop& prop, const Hit& hit) {
    shove(prop.body, prop.kind->mass, hit);
    if (prop.kind->health == 0 || prop.fuse || hit.damage == 0) {
        return;
    }
    world.post({.kind = EventKind::prop_hit,
                .at = prop.position,
                .heading = hit.heading,
                .subject = prop.id,
                .name = prop.kind->name});
    prop.health -= hit.damage;
    if (prop.health <= 0) {
        prop.broken_by = hit.shot;
        break_prop(prop);
    }
}

void strike_from_below(World& world, Tank& tank, int damage) {
    harm(world, tank, {.damage = damage, .heading = tank.hull}, tank.position, false);
}

void break_prop(Prop& prop) {
    if (!prop.fuse) {
        prop.fuse = to_ticks(prop.kind->fuse);
    }
}

void chip_wall(World& world, Tile tile, int damage, Degrees outwards) {
    const std::string surface(name_of(world.terrain.at(tile).surface));
    if (world.terrain.damage(tile, damage)) {
        world.post(
            {.kind = EventKind::wall_broken, .at = centre_of(tile), .heading = outwards, .name = surface});
    }
}

const Tank* impact(World& world, const Origin& origin, const Obstacle& obstacle, Degrees heading,
                   Degrees turned, int bounces) {
    const Weapon& weapon = *origin.weapon;
    const int damage = weapon.damage + bounces * weapon.bounce_damage;
    const Hit hit{origin.team, origin.shooter, damage, heading, weapon.push, origin, turned};
    const Tank* hurt = nullptr;
    if (Tank* tank = find_by_id(world.tanks, obstacle.body)) {
        const int health = tank->health;
        strike(world, *tank, hit, obstacle.point);
        hurt = tank->health < health ? tank : nullptr;
    } else if (Prop* prop = find_by_id(world.props, obstacle.body)) {
        strike(world, *prop, hit);
    } else if (obstacle.wall) {
        world.post({.kind = EventKind::wall_hit,
                    .at = obstacle.point,
                    .heading = heading_of(obstacle.wall->normal),
                    .team = origin.team,
                    .name = std::string(name_of(world.terrain.at(obstacle.wall->tile).surface))});
    }
    Explosion explosion = explosion_of(origin, obstacle.point);
    explosion.spared = obstacle.body;
    explode(world, explosion);
    if (obstacle.wall) { // last, so that the wall was still there to stop the blast
        chip_wall(world, obstacle.wall->tile, damage, heading_of(obstacle.wall->normal));
    }
    return hurt;
}

bool in_blast(const World& world, const Explosion& explosion, Vec2 centre, float radius) {
    return distance(explosion.centre, centre) - radius <= explosion.blast.radius &&
           world.terrain.clear_between(explosion.centre, centre);
}

void explode(World& world, const Explosion& explosion) {
    if (explosion.blast.radius <= 0) {
        return;
    }
    world.post({.kind = EventKind::explosion,
                .at = explosion.centre,
                .team = explosion.team,
                .name = explosion.name,
                .size = explosion.blast.radius});
    blast_bodies(world, explosion);
    if (explosion.blast.damage > 0) {
        blast_mines(world, explosion);
        for (const Tile tile : tiles_in_blast(world, explosion)) {
            chip_wall(world, tile, explosion.blast.damage, bearing(centre_of(tile), explosion.centre));
        }
    }
}

Explosion explosion_of(const Origin& origin, Vec2 centre) {
    const Weapon& weapon = *origin.weapon;
    return {.centre = centre,
            .blast = weapon.blast,
            .name = weapon.name,
            .team = origin.team,
            .shooter = origin.shooter,
            .ignores_armour = weapon.round == Round::lob || weapon.round == Round::mine,
            .shot = origin};
}

} // namespace ib::sim
