#pragma once

#include "rules/sim/shots/defences.hpp"
#include "rules/sim/terrain.hpp"
#include "tools/bot/skill.hpp"

namespace ib::bot {

/// An enemy, where the bot believes it now is.
struct Foe {
    Id id = Id::none;
    Vec2 position;
    Vec2 velocity;
    Degrees hull = 0;
    Degrees turret = 0;
    float radius = 0;
    int health = 0;
    float windup = 0;
    std::vector<Vec2> sight_line;
    Degrees armour_arc = 0;
    float jam_radius = 0;
    Defences defences;
    float burst_radius = 0;
    bool shielded = false;
    bool marked = false;            ///< itself, or the boss that it rides on
    bool charging = false;          ///< a ram is under way
    bool in_view = false;           ///< and not just remembered, or marked at the screen's edge
    const TankKind* kind = nullptr; ///< as the rules describe it
    bool rival = false;             ///< another player
    bool unlit = false;             ///< a rival in the dark, who shows on the screen but cannot be locked
    int under_way = 0;              ///< the damage of friends' missiles that are homing on it

    /// How far away it is a danger. 0 if it is unarmed.
    float reach() const {
        constexpr float of_a_rival = 14;
        if (rival) {
            return of_a_rival;
        }
        return kind->gun || kind->launcher || rams() ? kind->mind.attack_range : 0;
    }
    bool rams() const { return kind->rams(); }
    sim::Defender defender() const { return {position, hull, defences}; }
};

/// A thing that shots stop on, besides walls and enemies: a prop, the base or a friend.
struct Obstruction {
    Vec2 position;
    float radius = 0;
    float blast_radius = 0;
    bool breaks = false;
    bool burning = false;
    bool is_friend = false; ///< which drives on, and which missiles pass
};

/// An ally that must live, and is not yet home. The HUD always shows where it is.
struct Escort {
    Vec2 position;
    Vec2 velocity;
    bool waiting = false; ///< for the player
};

/// Another player on its side, alive or down. The screen always shows where they are, and what they have
/// locked.
struct Friend {
    Id id = Id::none;
    Vec2 position;
    Vec2 velocity;
    Vec2 lane; ///< from it to where its shells would end; nothing unless it has lately fired
    float radius = 0;
    float health = 0; ///< 0 to 1
    Id lock = Id::none;
    bool person = false;

    bool alive() const { return health > 0; }
};

struct IncomingLob {
    Vec2 landing;
    float blast_radius = 0;
    Seconds time_left = 0;
};

/// A tile that has shut this often is taken for a door, which will open again.
inline constexpr std::uint8_t door_habit = 2;

/// All that the bot knows. Its own tank and instruments are as they are now. The rest is as the screen
/// showed it one reaction time ago, carried forward by guesswork.
struct Knowledge {
    const Rules& rules;
    const TankKind& own_kind;
    const sim::Terrain& terrain;
    const Skill& skill;
    Handicap handicap = Handicap::none;

    Ticks tick = 0;
    TankState self;
    Cockpit cockpit;

    ObjectiveState objective;
    std::optional<Vec2> base;
    std::vector<Escort> escorts;
    std::vector<Friend> friends;
    /// The nearest person who is alive and playing, whom it keeps near, and leaves to lead the way.
    std::optional<Vec2> leader;
    std::vector<Foe> foes; ///< in rising order of id
    std::vector<Obstruction> clutter;
    std::vector<PickupState> pickups;
    std::vector<Vec2> switches; ///< not yet pressed
    std::vector<ArrivalState> arrivals;
    std::vector<RelayState> relays;
    std::vector<PatchState> coming_harm; ///< where terrain that hurts is about to be laid
    /// When it last saw an enemy hurt, a wall fall or a switch go down.
    Ticks last_progress = 0;
    /// Some enemies can be seen only by light.
    bool groping = false;
    /// Where it last lost one, until it has had a light on that place.
    std::optional<Vec2> lead;
    /// When each tile was last in view, bushes only from close by and dark ground only if lit; -1 for never.
    TileMap<Ticks> last_looked;
    /// How often it has seen each tile turn from ground to wall, up to `door_habit`.
    TileMap<std::uint8_t> shuttings;

    // The enemy's ordnance, as far as it has been noticed. Shells are still where they were seen.
    std::vector<ShellState> shells;
    std::vector<MissileState> missiles;
    std::vector<IncomingLob> lobs;
    std::vector<MineState> mines;

    /// Null if it has none, or may not use it.
    const Weapon* cannon() const {
        return own_kind.gun && handicap != Handicap::missiles_only ? &*own_kind.gun : nullptr;
    }
    /// What the missile button would fire. Null if there is nothing, or it may not use it.
    const Weapon* launcher() const {
        if (handicap == Handicap::no_missiles) {
            return nullptr;
        }
        if (cockpit.special_rounds > 0) {
            return find_named(rules.weapons, cockpit.missile_weapon);
        }
        return own_kind.launcher ? &*own_kind.launcher : nullptr;
    }
    /// What the ground there does to a tank, or is about to.
    int damage_at(Tile tile) const {
        int damage = terrain.at(tile).damage;
        for (const PatchState& patch : coming_harm) {
            if (patch.tiles.contains(tile)) {
                damage = std::max(damage, rules.terrain[patch.terrain].damage);
            }
        }
        return damage;
    }
    bool is_safe_ground(Tile tile) const { return !terrain.at(tile).stops_tanks && damage_at(tile) == 0; }
    int rounds() const { return cockpit.special_rounds + cockpit.missiles; }
    Seconds since_progress() const { return to_seconds(tick - last_progress); }
};

} // namespace ib::bot
