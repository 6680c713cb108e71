#pragma once

#include "base/core/id.hpp"
#include "base/core/random.hpp"
#include "base/protocol/command.hpp"
#include "base/protocol/frame.hpp"
#include "content/kinds/scenery.hpp"
#include "content/levels/level.hpp"
#include "rules/sim/flight/ballistics.hpp"
#include "rules/sim/flight/flight.hpp"
#include "rules/sim/physics.hpp"

#include <array>

namespace ib::sim {

/// One weapon on one tank.
struct Mount {
    const Weapon* weapon = nullptr; ///< null where the tank has none
    int rounds = 0;                 ///< counted only if the weapon has a magazine
    Ticks reloading = 0;
    Ticks refilled = 0; ///< towards the next round
    Ticks winding = 0;  ///< for how long its button has been held
    int salvo_left = 0;
    Ticks salvo_wait = 0;

    bool has_rounds() const { return weapon != nullptr && (weapon->magazine == 0 || rounds > 0); }
    /// Pressing its button now would fire, or go on with the wind-up.
    bool ready() const { return has_rounds() && reloading <= 1 && salvo_left == 0; }
    /// Its wind-up is over, or it needs none.
    bool wound_up() const { return winding >= to_ticks(weapon->windup); }
    /// The end of a wind-up, when the turret is still.
    bool aim_frozen() const {
        return winding > 0 && to_ticks(weapon->windup) - winding < to_ticks(weapon->aim_freeze);
    }
};

struct BoostState {
    float meter = 1;
    bool active = false;
    Ticks winding = 0;
    Ticks barred = 0; ///< it cannot begin for this long
};

struct Streak {
    int length = 0;
    Ticks ends = 0;
};

/// Where a part of a boss is growing back.
struct Stump {
    const TankKind* kind = nullptr;
    Vec2 offset; ///< as `Tank::mount_offset`
    Ticks wait = 0;
};

struct Tank {
    Id id = Id::none;
    Team team = Team::enemy;
    const TankKind* kind = nullptr;
    /// What the level says of it. Null for players, the base and parts.
    const EnemyPlacement* placement = nullptr;
    bool is_player = false; ///< a seat commands it
    std::size_t start = 0;  ///< for a player: which of the level's it was given, from 0

    Body body;
    Vec2 position; ///< as of the last physics step
    Vec2 velocity;
    Degrees hull = 0;
    Degrees turret = 0;
    /// The last tick's. Its aim is kept until the next one is given.
    Command command;
    Vec2 aim;

    int health = 0;
    int max_health = 0;
    Ticks last_hit = -1; ///< the tick on which a hostile shot last struck it, harmed or not; -1 for never
    Id last_hit_by = Id::none;
    int damage_dealt = 0; ///< to the other side, in all
    Ticks mercy = 0;
    Ticks shield = 0;
    Ticks rapid_fire = 0;

    Mount gun;
    Mount launcher;
    Mount mines;
    Mount flares;
    /// A picked-up weapon. It takes the missile button for as long as it has rounds.
    Mount special;
    /// Its missiles' variation. A copy foretells the next launch exactly.
    Random launch_random;
    BoostState boost;
    Id lock = Id::none;
    Streak streak;

    Id repairing = Id::none;
    Ticks repair_progress = 0;

    Id mounted_on = Id::none;
    Vec2 mount_offset; ///< x forward and y to the right of the carrier's hull
    int living_parts = 0;
    std::vector<Stump> stumps;
    int phase = 1;
    bool felled_by_bend = false;
    bool home = false;      ///< an escort that has reached the exit
    bool shut = false;      ///< by its `shut_range`
    float obscurity = 0;    ///< as in `TankState`
    Ticks ground_mercy = 0; ///< before terrain can hurt it again
    int shots = 0;          ///< of any weapon. A salvo is one
    /// Its missiles' guidance, where it has chosen another than their own.
    std::optional<Guidance> law;

    // For a player.
    Contribution contribution;
    Ticks revival = 0; ///< for which a friend has been beside its wreck
    /// For which it has been shut out of the battle. Nothing until it has once had a way to a friend.
    std::optional<Ticks> stranded;
    float threat = 0; ///< the harm that it has done lately

    bool alive() const { return health > 0; }
    /// Whether that side has lost sight of it. darkness.hpp has the rule.
    bool hidden_from(Team viewers) const { return obscurity >= 1 && viewers != team; }
    float radius() const { return kind->radius; }
    bool is_part() const { return mounted_on != Id::none; }
    /// It drives under its own power.
    bool mobile() const { return kind->speed > 0 && !is_part(); }
    bool shielded() const { return shield > 0 || living_parts > 0 || home; }
    bool marked() const { return placement != nullptr && placement->marked; }
    bool is_ally() const { return team == Team::friendly && placement != nullptr; }
    bool has_mind() const { return team == Team::enemy || is_ally(); }
    /// An ally that must live.
    bool is_escort() const { return is_ally() && marked(); }
    /// An enemy that the objective names.
    bool is_wanted() const { return team == Team::enemy && marked(); }
    /// It is in the battle only because there are several seats.
    bool is_extra() const { return placement != nullptr && placement->extra; }
    Tag tag() const { return placement != nullptr ? placement->tag : Tag::none; }
    const Mount& missile_mount() const { return special.weapon != nullptr ? special : launcher; }
    std::array<const Mount*, 5> mounts() const { return {&gun, &launcher, &mines, &flares, &special}; }
};

/// Two different players on one side.
inline bool are_friends(const Tank& one, const Tank& other) {
    return one.is_player && other.is_player && one.team == other.team && one.id != other.id;
}

inline bool dashing(const Tank& tank) {
    return tank.boost.active && tank.kind->boost.dash;
}

inline int wounds_of(const Tank& tank) {
    return tank.max_health - tank.health;
}

/// `choice` counts the laws from 1. Any other number changes nothing.
inline void choose_law(Tank& tank, std::size_t choice) {
    if (choice >= 1 && choice <= names_of(Guidance{}).size()) {
        tank.law = static_cast<Guidance>(choice - 1);
    }
}

// A thing that is `spent` leaves at the end of the tick.

/// Who fired a round, from what and when. The rounds of a salvo share one, and so are one shot.
struct Origin {
    Id family = Id::none;  ///< the shooter, or the boss that it rides on: the round passes through all of it
    Id shooter = Id::none; ///< which gets the credit for a hit
    Team team = Team::neutral;
    const Weapon* weapon = nullptr;
    Ticks fired = 0;
    bool foreseen = false; ///< the round is only a preview's

    /// A preview must not feel out what the dark hides.
    bool overlooks(const Tank& tank) const { return foreseen && tank.hidden_from(team); }

    friend bool operator==(const Origin&, const Origin&) = default;
};

struct Shell {
    Id id = Id::none;
    Origin origin;
    Vec2 position;
    Vec2 velocity;
    int bounces_left = 0;
    bool bounced = false;
    Ticks life = 0;
    bool spent = false;
};

/// How far a missile has come in passing through a gap. One that it starts in does not count.
enum class Threading : std::uint8_t { launched, in_the_open, in_a_gap, through };

struct Missile {
    Id id = Id::none;
    Origin origin;
    Flight flight;
    Id target = Id::none;   ///< a tank, a flare or a relay
    std::vector<Id> hidden; ///< the enemies that were behind a wall at its launch
    Threading threading = Threading::launched;
    Vec2 launched_from; ///< the centre of the tank that fired it
    bool stolen = false;
    std::vector<Id> relays; ///< that it has been through
    Id spotter = Id::none;  ///< the friend whose lock it was launched on
    bool spent = false;
};

struct Lob {
    Id id = Id::none;
    Origin origin;
    Trajectory trajectory;
    bool spent = false;
};

struct Mine {
    Id id = Id::none;
    Origin origin;
    Vec2 position;
    Ticks age = 0;
    std::optional<Ticks> fuse; ///< burning once it is tripped
    bool spent = false;

    bool armed() const { return age >= to_ticks(origin.weapon->arming_time); }
};

struct Flare {
    Id id = Id::none;
    Origin origin;
    Vec2 position;
    Vec2 velocity;
    Ticks life = 0;
    bool spent = false;
};

struct Prop {
    Id id = Id::none;
    const PropKind* kind = nullptr;
    std::string wreck_of;
    Body body;
    Vec2 position;
    Degrees angle = 0; ///< only for show
    int health = 0;
    Ticks pinned = 0;
    std::optional<Ticks> fuse; ///< burning once it is broken
    Origin broken_by;          ///< the shot that gets the credit for its blast
    Tag tag = Tag::none;
    bool spent = false;
};

struct Relay {
    Id id = Id::none;
    const PropKind* kind = nullptr;
    Vec2 position;
    std::optional<Tile> link;
};

struct Pickup {
    Id id = Id::none;
    const PickupKind* kind = nullptr;
    Vec2 position;
    Tag tag = Tag::none;
    bool spent = false;
};

struct Switch {
    Vec2 position;
    Tag tag = Tag::none;
    Vec2 opens; ///< only for show
    bool pressed = false;
};

} // namespace ib::sim
