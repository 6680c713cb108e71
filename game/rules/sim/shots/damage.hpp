#pragma once

#include "rules/sim/shots/sight.hpp"
#include "rules/sim/world.hpp"

namespace ib::sim {

struct Hit {
    Team team = Team::neutral; ///< it harms its own side only by friendly fire
    Id shooter = Id::none;
    int damage = 0;
    Degrees heading = 0; ///< the way that it was travelling
    float push = 0;
    Origin shot;        ///< the one that is behind it, if any is, even by way of a barrel
    Degrees turned = 0; ///< by a missile, in its whole flight
};

/// True if the tank's front armour faces something that is travelling along `heading`.
bool armour_faces(const Tank& tank, Degrees heading);
bool armour_faces(Degrees hull, Degrees armour_arc, Degrees heading);
/// Whether its armour or its `min_turn` stops a shot that has turned so far, and strikes along `heading`.
bool glances_off(const Tank& tank, Degrees heading, Degrees turned);

// Striking only lowers health. Things die together, at the end of the tick.
void strike(World& world, Tank& tank, const Hit& hit, Vec2 at);
void strike(World& world, Prop& prop, const Hit& hit);
/// No armour faces the ground, and no one gets the credit.
void strike_from_below(World& world, Tank& tank, int damage);
/// Lights its fuse, which for most props is of no length.
void break_prop(Prop& prop);
/// `outwards` is the way that its rubble flies, if it breaks.
void chip_wall(World& world, Tile tile, int damage, Degrees outwards);

/// A round ends on an obstacle: its direct hit, then its blast. Returns the tank that the direct hit
/// hurt, if it hurt one.
const Tank* impact(World& world, const Origin& origin, const Obstacle& obstacle, Degrees heading,
                   Degrees turned = 0, int bounces = 0);

struct Explosion {
    Vec2 centre;
    Blast blast;
    std::string name;
    Team team = Team::neutral;
    Id shooter = Id::none;
    Id spared = Id::none;
    bool ignores_armour = true; ///< false only for a blast that comes with a direct shot
    Origin shot;                ///< as for a `Hit`
};

/// True if it would reach a body of that centre and radius.
bool in_blast(const World& world, const Explosion& explosion, Vec2 centre, float radius);

/// Harms and throws all that it can see. Walls, even those that it breaks, shelter what is behind them.
void explode(World& world, const Explosion& explosion);

/// The blast of a round of that origin.
Explosion explosion_of(const Origin& origin, Vec2 centre);

} // namespace ib::sim
