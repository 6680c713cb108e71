#pragma once

#include "base/protocol/frame.hpp"
#include "content/levels/level.hpp"
#include "rules/sim/rules_version.hpp"
#include "rules/sim/story.hpp"
#include "rules/sim/terrain.hpp"
#include "rules/sim/things.hpp"

#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

namespace ib::sim {

/// A reinforcement whose landing place is being shown.
struct Arrival {
    const EnemyPlacement* placement = nullptr;
    Ticks wait = 0;
};

/// Terrain that is to be laid, while its place is being shown.
struct Groundwork {
    const then::Lay* lay = nullptr;
    Ticks wait = 0;
    Ticks warning = 0; ///< the whole wait
};

/// How far the level's waves and objective have come.
struct Progress {
    std::size_t waves_called = 0;
    Ticks last_wave = 0;
    std::vector<Arrival> arrivals;
    std::vector<Groundwork> groundworks;
    int phase = 1; ///< the latest that any enemy has begun
    int destroyed = 0;
    int marked_destroyed = 0;
    Id base = Id::none;
    Defeat defeat = Defeat::none;
    int escorts_lost = 0;
    // In a puzzle: for how long the players have had nothing to fire, and how long nothing has stirred since.
    Ticks unarmed = 0;
    Ticks stillness = 0;
};

/// What one of a player's shots has done so far.
struct ShotRecord {
    Origin shot;
    int kills = 0;
    std::bitset<trick_count> earned;
    Ticks last_deed = 0;
};

/// What all the players have to show for the battle.
struct Tally {
    int kills = 0; ///< enemies destroyed in any way, a boss's parts included
    int bend_kills = 0;
    std::array<int, trick_count> tricks{};
    int best_streak = 0;
    std::vector<ShotRecord> shots; ///< the latest
};

/// A muzzle flash, a blast or a fire, as a light.
struct Flash {
    Vec2 position;
    FlashKind kind;
    Ticks age = 0;
};

struct Night {
    float darkness = 0; ///< from 0, by day, to 1
    float change = 0;   ///< in it, each tick
    std::vector<Flash> flashes;
};

/// All that is settled before a battle begins, besides its rules and level.
struct Conditions {
    Difficulty difficulty;
    Assists assists;
    std::uint64_t seed = 0;
    std::size_t seats = 1;
    int rules_version = sim::rules_version;
    /// One for each seat, to outlive the world. With none, all drive the level's `player`.
    std::span<const TankKind> tanks;
    bool friendly_fire = false;
    std::span<const Team> teams; ///< as in `match::Setup`
};

/// The whole state of a battle. The phases in tick.cpp change it; minds only read it. It cannot be copied,
/// since Box2D holds its bodies. Every list of things with ids is in rising order of id.
struct World {
    /// Puts the level's tanks and things in their places. The rules and the level must outlive it.
    World(const Rules& battle_rules, const Level& battle_level, const Conditions& conditions);

    const Rules& rules;
    const Level& level;
    const Script script;
    Difficulty difficulty;
    Assists assists;
    std::size_t seats;
    bool friendly_fire;
    int rules_version;

    Ticks tick = 0; ///< stops when the outcome is settled
    Outcome outcome = Outcome::running;
    Progress progress;
    Story story;
    Tally tally;
    Night night;
    Random random;
    Id last_id = Id::none;

    Physics physics; // before all that holds a body
    Terrain terrain;
    /// The players first, in order of seat, even when dead; then every other living tank.
    std::vector<Tank> tanks;
    std::vector<Shell> shells;
    std::vector<Missile> missiles;
    std::vector<Lob> lobs;
    std::vector<Mine> mines;
    std::vector<Flare> flares;
    std::vector<Prop> props;
    std::vector<Pickup> pickups;
    std::vector<Switch> switches;
    std::vector<Relay> relays;
    std::vector<Event> events; ///< this tick's

    /// The one way for a repair to ask whether it applies, so that older replays still play as they did.
    bool rules_at_least(int version) const { return rules_version >= version; }

    /// The one in force: the level's, until a trigger sets another.
    const Objective& objective() const { return story.objective; }
    const Orders& orders_for(const Tank& tank) const { return story.of(tank.tag()).orders; }

    std::span<Tank> players() { return {tanks.data(), seats}; }
    std::span<const Tank> players() const { return {tanks.data(), seats}; }

    /// Null unless a seat commands that tank, dead or alive.
    const Tank* find_player(Id id) const {
        const Seat seat = number_of(id) - Seat{1}; // players take the first ids
        return seat < seats ? &tanks[seat] : nullptr;
    }

    /// Among the living, unless all are down.
    const Tank& nearest_player(Vec2 point) const {
        return *std::ranges::min_element(players(), {}, [&](const Tank& player) {
            return std::pair(!player.alive(), distance(point, player.position));
        });
    }

    /// Where news of the whole battle is placed. With all down, it is the first seat's tank.
    const Tank& first_living_player() const { return *std::ranges::max_element(players(), {}, &Tank::alive); }

    /// Null unless it is there and alive.
    const Tank* living_tank(Id id) const {
        const Tank* tank = find_by_id(tanks, id);
        return tank != nullptr && tank->alive() ? tank : nullptr;
    }

    /// Whether a hull of that centre and radius is on a pick-up, a switch or an exit.
    bool touches(Vec2 centre, float radius, Vec2 thing) const {
        return distance(centre, thing) <= radius + rules.battle.touch_radius;
    }

    Id new_id() { return last_id = static_cast<Id>(number_of(last_id) + 1); }

    void post(Event event) { events.push_back(std::move(event)); }
    /// An event about a tank, at its centre and named after its kind.
    void post(EventKind kind, const Tank& tank, float size = 0) {
        post({kind, tank.position, tank.hull, tank.team, tank.id, tank.kind->name, size});
    }
    void post(EventKind kind, const Shell& shell) {
        post({kind, shell.position, heading_of(shell.velocity), shell.origin.team, shell.id,
              shell.origin.weapon->name});
    }
    void post(EventKind kind, const Missile& missile) {
        const Flight& flight = missile.flight;
        post({kind, flight.position, flight.heading, missile.origin.team, missile.id,
              missile.origin.weapon->name});
    }
};

// Stats as they apply in this battle, with the difficulty and any pick-ups counted in.

/// On plain floor, without boost.
inline float top_speed(const World& world, const Tank& tank) {
    return tank.kind->speed * (tank.team == Team::enemy ? world.difficulty.enemy_speed : 1);
}

inline Degrees turret_rate(const World& world, const Tank& tank) {
    return tank.kind->turret_rate * (tank.team == Team::enemy ? world.difficulty.enemy_turret : 1);
}

inline float shell_speed(const World& world, const Tank& tank, const Weapon& weapon) {
    return weapon.speed * (tank.team == Team::enemy ? world.difficulty.enemy_shot_speed : 1);
}

/// How far a shell flies, bounces included. Difficulty changes its speed, not its reach.
inline float shell_reach(const Weapon& weapon) {
    return weapon.speed * weapon.lifetime;
}

inline Ticks reload_ticks(const World& world, const Tank& tank, const Weapon& weapon) {
    const float side = tank.team == Team::enemy ? world.difficulty.enemy_reload : 1;
    const float haste =
        tank.rapid_fire > 0 && weapon.round == Round::shell ? world.rules.battle.rapid_fire : 1;
    return std::max(1, to_ticks(weapon.reload * side * haste));
}

inline Ticks regrow_ticks(const World& world, const TankKind& part) {
    return std::max(1, to_ticks(part.regrow * world.difficulty.enemy_reload));
}

/// It does nothing until it is hurt, woken or sent somewhere. A part sleeps while its boss does.
inline bool asleep(const World& world, const Tank& tank) {
    if (tank.last_hit >= 0 || wounds_of(tank) > 0) {
        return false;
    }
    if (const Tank* boss = tank.is_part() ? world.living_tank(tank.mounted_on) : nullptr) {
        return asleep(world, *boss);
    }
    return tank.placement != nullptr && tank.placement->asleep && !world.orders_for(tank).woken &&
           !world.orders_for(tank).post;
}

/// In a bush, where minds and the picture treat it as hidden.
inline bool concealed(const World& world, const Tank& tank) {
    return world.terrain.under(tank.position).conceals;
}

} // namespace ib::sim
