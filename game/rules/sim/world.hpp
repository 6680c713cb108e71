#pragma once

#include "base/protocol/frame.hpp"
#include "content/levels/level.hpp"
#include "rules/sim/tank.hpp"
#include "rules/sim/terrain.hpp"
#include "rules/sim/things.hpp"

#include <cstdint>
#include <vector>

namespace ib::sim {

/// A reinforcement whose landing place is being shown.
struct Arrival {
    const EnemyPlacement* placement = nullptr;
    Ticks wait = 0;
};

/// How far the level's waves and objective have come.
struct Progress {
    std::size_t waves_called = 0;
    Ticks last_wave = 0;
    std::vector<Arrival> arrivals;
    int destroyed = 0;
    int marked_destroyed = 0;
    Id base = Id::none;
    Defeat defeat = Defeat::none;
};

/// The whole state of a battle, as plain data. The phases in tick.cpp change it; minds only read it.
/// Every list of things with ids is in rising order of id. The rules and the level must outlive it.
struct World {
    World(const Rules& battle_rules, const Level& battle_level, Difficulty battle_difficulty,
          Assists battle_assists, std::uint64_t seed);

    const Rules& rules;
    const Level& level;
    Difficulty difficulty;
    Assists assists;

    Ticks tick = 0; ///< stops when the outcome is settled
    Outcome outcome = Outcome::running;
    Progress progress;
    Random random;
    Id last_id = Id::none;

    Physics physics; // before all that holds a body
    Terrain terrain;
    /// The player first, even when dead; then every other living tank.
    std::vector<Tank> tanks;
    std::vector<Shell> shells;
    std::vector<Missile> missiles;
    std::vector<Lob> lobs;
    std::vector<Mine> mines;
    std::vector<Flare> flares;
    std::vector<Prop> props;
    std::vector<Pickup> pickups;
    std::vector<Switch> switches;
    std::vector<Event> events; ///< this tick's

    Tank& player() { return tanks.front(); }
    const Tank& player() const { return tanks.front(); }

    /// Null unless it is there and alive.
    const Tank* living_tank(Id id) const {
        const Tank* tank = find_by_id(tanks, id);
        return tank != nullptr && tank->alive() ? tank : nullptr;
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

} // namespace ib::sim
