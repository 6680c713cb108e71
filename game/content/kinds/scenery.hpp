#pragma once

#include "base/protocol/flow.hpp"
#include "content/kinds/light.hpp"
#include "content/kinds/weapon.hpp"

#include <optional>
#include <string>

// What a battlefield is furnished with: terrain, props and pick-ups.

namespace ib {

struct TerrainKind {
    std::string name;
    char letter = 0;
    Surface surface = Surface::floor;
    bool stops_tanks = false;
    bool stops_shots = false;
    bool bounces = false;  ///< shells ricochet off it
    bool conceals = false; ///< hides a tank that stands on it
    int health = 0;        ///< it becomes floor after this much damage; 0 never breaks
    float speed = 1;       ///< times a tank's own
    float grip = 1;        ///< times a tank's acceleration, and a prop's friction
    int path_cost = 1;     ///< how many floor tiles a route would go round to avoid it
    Flow flow;
    int damage = 0;            ///< to a tank whose centre is on it. Any at all destroys props and mines
    Seconds damage_gap = 0.5F; ///< before it hurts the same tank again
    Seconds lasts = 0;         ///< once laid in mid-battle, before what was there is back; 0 is for good
    std::string look;          ///< what is drawn over its surface, from looks.toml

    bool hurts() const { return damage > 0; }
};

/// A loose body that tanks push and blasts throw.
struct PropKind {
    std::string name;
    char letter = 0;
    float radius = 0;
    float mass = 0;
    float friction = 0; ///< tiles a second lost each second
    int health = 0;     ///< 0 never breaks under fire
    bool stops_shots = false;
    Seconds crush_time = 0; ///< it breaks when a tank has pinned it this long, so it never plugs a door
    Seconds fuse = 0;       ///< from breaking to its blast
    Blast blast;
    LightKind light;
    /// Above 0 it is a relay, which has no body, and this is how far it sees.
    float relay_range = 0;

    bool is_relay() const { return relay_range > 0; }
};

struct PickupKind {
    std::string name;
    char letter = 0;
    int repair = 0;
    Seconds shield = 0;
    Seconds rapid_fire = 0;
    int mines = 0;
    int flares = 0;
    std::optional<Weapon> weapon; ///< takes over the missile button...
    int rounds = 0;               ///< ...for this many shots

    /// Such a one lies where it is until a player who is hurt touches it.
    bool only_repairs() const {
        return shield == 0 && rapid_fire == 0 && mines == 0 && flares == 0 && !weapon;
    }
};

void describe(Fields& fields, TerrainKind& kind);
void describe(Fields& fields, PropKind& kind);
void describe(Fields& fields, PickupKind& kind);

} // namespace ib
