#pragma once

#include "base/core/angle.hpp"
#include "base/core/id.hpp"
#include "base/core/ticks.hpp"
#include "base/protocol/terms.hpp"

#include <string>

namespace ib {

/// The comments say what `subject`, `name` and `size` hold for each.
enum class EventKind : std::uint8_t {
    windup_began,   ///< tank; weapon, or "ram"; seconds until it strikes
    shell_fired,    ///< tank; weapon; damage
    missile_fired,  ///< tank; weapon
    lob_fired,      ///< tank; weapon; seconds in the air
    mine_laid,      ///< tank; weapon
    flare_fired,    ///< tank; weapon
    out_of_ammo,    ///< tank; weapon
    missile_loaded, ///< tank; weapon
    boost_began,    ///< tank
    ricochet,       ///< shell; weapon
    wall_hit,       ///< none; surface. `heading` points out of the wall
    wall_broken,    ///< none; surface
    tank_hit,       ///< tank; kind; damage
    deflected,      ///< tank; kind. Armour, a shield or a friend took the shot unharmed
    rammed,         ///< the rammer; kind
    tank_destroyed, ///< tank; kind; radius
    phase_changed,  ///< boss; its new kind; radius
    prop_hit,       ///< prop; kind
    prop_broken,    ///< prop; kind; radius
    explosion,      ///< none; weapon or prop; blast radius
    fizzled,        ///< shell or missile; weapon
    shot_down,      ///< missile; weapon
    seeker_fooled,  ///< missile; weapon
    repaired,       ///< tank; kind; health gained
    picked_up,      ///< pick-up; kind
    lock_gained,    ///< target
    lock_lost,      ///< former target
    noticed,        ///< the enemy that has just noticed a player; kind
    switch_pressed,
    gate_opened,
    wave_announced, ///< none; none; the wave's number, from 1
    tank_arrived,   ///< tank, or a part that has grown back; kind; radius
    battle_won,
    battle_lost,
    trick, ///< the missile or shell, if one alone did it; the `Trick`; degrees that a missile turned
    missile_returned, ///< the player; weapon. `at` is where the missile struck
    terrain_laid,     ///< none; surface; how many tiles. `at` is the middle of the patch
    escort_home,      ///< escort; kind
    flak_fired,       ///< tank; kind; how far off the missile was. `heading` points at it
    missile_stolen,   ///< missile; its new weapon. `by` is the thief
    shutters_shut,    ///< tank; kind
    shutters_opened,  ///< tank; kind
    ground_hurt,      ///< tank; terrain. It follows the `tank_hit` that it caused
    relayed,          ///< missile; the relay's kind; how many relays it has now passed
    radio,            ///< none; the line, in the level's words. It comes as the line begins to show
    objective_changed,
    revived, ///< the player; kind; radius. `by` is the friend
};
constexpr auto names_of(EventKind /*tag*/) {
    return name_list("windup_began", "shell_fired", "missile_fired", "lob_fired", "mine_laid", "flare_fired",
                     "out_of_ammo", "missile_loaded", "boost_began", "ricochet", "wall_hit", "wall_broken",
                     "tank_hit", "deflected", "rammed", "tank_destroyed", "phase_changed", "prop_hit",
                     "prop_broken", "explosion", "fizzled", "shot_down", "seeker_fooled", "repaired",
                     "picked_up", "lock_gained", "lock_lost", "noticed", "switch_pressed", "gate_opened",
                     "wave_announced", "tank_arrived", "battle_won", "battle_lost", "trick",
                     "missile_returned", "terrain_laid", "escort_home", "flak_fired", "missile_stolen",
                     "shutters_shut", "shutters_opened", "ground_hurt", "relayed", "radio",
                     "objective_changed", "revived");
}

/// How long a boss is seen and heard to break up, after the rules have destroyed it.
inline constexpr Seconds death_throes = 1.5F;

/// Something that happened in a tick. Picture and sound choose what to make of it.
struct Event {
    EventKind kind{};
    Vec2 at;
    Degrees heading = 0;
    Team team = Team::neutral; ///< the subject's
    Id subject = Id::none;
    std::string name;
    float size = 0;
    /// The tank that did it, where one did: for a hit, a trick or a lock.
    Id by = Id::none;
};

} // namespace ib
