#pragma once

#include "base/protocol/defences.hpp"
#include "content/kinds/light.hpp"
#include "content/kinds/mind_traits.hpp"
#include "content/kinds/weapon.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ib {

/// A burst of speed from a meter. With a wind-up and damage, it is a ram.
struct Boost {
    float factor = 1;     ///< times the tank's speed; 1 for no boost
    Seconds duration = 0; ///< that a full meter lasts
    Seconds refill = 0;   ///< from empty to full
    float restart = 0;    ///< the share of the meter needed to begin
    Seconds windup = 0;   ///< the tell before a charge, which then cannot be steered or stopped
    int ram_damage = 0;
    float ram_push = 0; ///< tiles a second, given to a mass of 1
    /// One press spends the whole meter, and nothing can hurt the tank meanwhile.
    bool dash = false;
};

/// Mends the worst-hurt friend in reach and in sight.
struct Repair {
    float range = 0;
    int amount = 0;
    Seconds interval = 0;
};

/// A tank that rides on a boss, and shields it for as long as it lives.
struct Part {
    std::string kind;
    float forward = 0; ///< tiles from the centre of the hull
    float right = 0;
};

/// The player's tank, an enemy, a boss or one of its parts.
struct TankKind {
    std::string name;
    char letter = 0;    ///< that stands for it in a map; 0 for none
    std::string sprite; ///< the kind's name if a file gives none

    int health = 0;
    float radius = 0; ///< of the round hull, in tiles
    float mass = 0;
    float speed = 0;         ///< tiles a second; at 0 nothing can move it
    float acceleration = 0;  ///< tiles a second, each second
    Degrees hull_rate = 0;   ///< a second
    Degrees drive_cone = 0;  ///< it drives only while the hull is this near the way that it wants to go
    Degrees turret_rate = 0; ///< a second
    Degrees armour_arc = 0;  ///< the whole width of the front that shots glance off
    Seconds mercy = 0;       ///< it cannot be hurt again for this long after a hit

    std::optional<Weapon> gun;      ///< on `Command::fire`
    std::optional<Weapon> launcher; ///< on `Command::missile`
    std::optional<Weapon> mines;    ///< on `Command::mine`
    std::optional<Weapon> flares;   ///< on `Command::flare`
    Boost boost;
    LightKind light;
    bool cloaked = false; ///< daylight does not show it
    Repair repair;
    float jam_radius = 0; ///< hostile missiles this near lose their target and veer off
    Defences defences;
    std::optional<Weapon> steal_as; ///< what a stolen missile becomes, if not what it was
    std::optional<Weapon> burst;    ///< lobbed straight up as it dies, to come down on both sides

    std::string wreck; ///< the prop that it leaves; empty for none
    std::string drop;  ///< the pick-up that it leaves; empty for none
    bool boss = false;
    std::vector<Part> parts;
    std::string next_phase; ///< the kind that it becomes instead of dying
    /// As a part, it grows back after this long, unless a bend destroyed it. 0 for never.
    Seconds regrow = 0;

    MindTraits mind;

    /// The side, in tiles, of the square that it needs.
    int size() const { return static_cast<int>(2 * radius) + 1; }
    bool rams() const { return boost.ram_damage > 0; }
};

void describe(Fields& fields, Boost& boost);
void describe(Fields& fields, Repair& repair);
void describe(Fields& fields, Part& part);
void describe(Fields& fields, TankKind& kind);

} // namespace ib
