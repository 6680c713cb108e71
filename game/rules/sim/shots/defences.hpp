#pragma once

#include "base/protocol/defences.hpp"
#include "rules/sim/world.hpp"

// Flak, theft, shutters and the burst of a death. The battle, the arc, the picture and the bot all ask here.

namespace ib::sim {

/// A tank, as a missile must reckon with it.
struct Defender {
    Vec2 position;
    Degrees hull = 0;
    Defences defences;

    bool shoots_down(const Terrain& terrain, Vec2 missile) const;
    bool steals(const Terrain& terrain, Vec2 missile, Vec2 launched_from) const;
    /// Whether a player there would keep it shut.
    bool shuts_against(const Terrain& terrain, Vec2 player) const;
};

/// A tank that is about to be rid of a missile.
struct Parry {
    Id by = Id::none;
    bool steals = false; ///< otherwise it shoots it down
};

/// `ahead` is as for `step_missile`.
std::optional<Parry> parry_of(const World& world, const Missile& missile, Seconds ahead);
/// Shoots the missile down, or turns it on the tank that fired it.
void parry(World& world, Missile& missile, Parry how);

/// Shuts or opens each tank that has a `shut_range`.
void work_shutters(World& world);

/// Throws up the `burst` of a tank that has been destroyed, if it has one.
void burst(World& world, const Tank& tank);

} // namespace ib::sim
