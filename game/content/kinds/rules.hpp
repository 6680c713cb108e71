#pragma once

#include "content/formats/source_file.hpp"
#include "content/kinds/difficulty.hpp"
#include "content/kinds/loadout.hpp"
#include "content/kinds/modifier.hpp"
#include "content/kinds/scenery.hpp"
#include "content/kinds/tank_kind.hpp"
#include "content/kinds/wardrobe.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace ib {

/// In a level's map. No kind may take it.
inline constexpr char player_letter = 'P';

struct TrickTuning {
    bool enabled = false;
    Degrees bend_angle = 45; ///< that a missile must turn in all
    Degrees hairpin_angle = 150;
    Seconds streak_time = 4;      ///< from one trick, within which the next lengthens the streak
    bool returns_missile = false; ///< a bend that destroys its target costs no missile
};

void describe(Fields& fields, TrickTuning& tuning);

/// How much more a battle holds for several players. Each is a factor on what one player meets.
struct Odds {
    float numbers = 1;     ///< of the enemies that drive and fight
    float health = 1;      ///< of enemies that one missile would not destroy
    float boss_health = 1; ///< of bosses and their parts
    float fire_rate = 1;
    float shot_speed = 1;
    float ally_health = 1; ///< and the base's
};

void describe(Fields& fields, Odds& odds);

/// What applies only to a battle of several seats. data/battle.toml explains each.
struct TogetherTuning {
    Seconds revive_time = 0; ///< 0 revives nobody
    float revive_range = 0;
    float revive_health = 1;
    Seconds revive_shield = 0;
    Seconds regroup_time = 0; ///< 0 lifts nobody
    bool shared_locks = false;
    float friendly_push = 0;
    float threat_pull = 0;
    Seconds threat_time = 1;
    float loyalty = 0;
    std::array<Odds, most_seats> odds; ///< by the count of seats, less one. The first has no keys
};

void describe(Fields& fields, TogetherTuning& tuning);

/// How an arena closes in on a long round: ring by ring, from its edge to its middle.
struct ClosingTuning {
    std::string terrain;
    Seconds after = 0;   ///< when the first ring is laid
    Seconds every = 1;   ///< between rings
    Seconds warning = 0; ///< for which each is marked out first
    int rings = 0;       ///< with none, it never closes
};

void describe(Fields& fields, ClosingTuning& tuning);

/// The numbers that belong to no one tank or weapon. Distances are tiles.
struct BattleTuning {
    float lock_min_range = 0;
    float lock_max_range = 0;
    float contact_range = 0;    ///< enemies this near show at the screen's edge
    float lock_tracking = 0;    ///< the share of its error that a tracking turret closes each second
    float snap_radius = 0;      ///< with no lock, a missile takes an enemy this near the aim point
    float muzzle_reach = 0;     ///< beyond the hull
    float intercept_radius = 0; ///< how near a shell must pass to shoot a missile down
    float touch_radius = 0;     ///< of pick-ups, switches, exits, and mines under fire
    float rapid_fire = 0;       ///< times the cannon's reload
    Degrees flare_slant = 45;   ///< off the line to the missile that a flare is fired at
    Seconds opening_grace = 0;  ///< no enemy attack strikes sooner
    Seconds arrival_time = 0;   ///< that a reinforcement's landing place is shown
    Degrees aim_help_cone = 0;  ///< aim help takes enemies this near the turret's line
    TrickTuning tricks;
    DarknessTuning darkness;
    TogetherTuning together;
    ClosingTuning closing;
};

void describe(Fields& fields, BattleTuning& tuning);

/// A tank that a player can choose.
struct Hull {
    std::string name;
    TankKind tank; ///< `Rules::player`, with the hull's changes
};

/// Everything in `data/` that shapes play. Each list keeps the order of its file.
struct Rules {
    BattleTuning battle;
    MindTuning minds;
    std::vector<TerrainKind> terrain; ///< holds at least "floor", "steel" and "gate"
    std::vector<Weapon> weapons;
    TankKind player;
    TankKind base; ///< what a `defend` objective protects
    std::vector<TankKind> enemies;
    std::vector<PropKind> props;
    std::vector<PickupKind> pickups;
    std::vector<Difficulty> difficulties; ///< holds at least "normal"
    std::vector<Hull> hulls;              ///< the standard one is first
    std::vector<Modifier> modifiers;
    Modifier versus; ///< laid over every battle in an arena, before those that are chosen
    std::vector<SourceFile> sources;
    /// Only to check levels against. The rules in a replay have none, since looks change no battle.
    std::optional<Wardrobe> wardrobe;
};

/// Null if there is none of that name.
template <class Kind>
const Kind* find_named(const std::vector<Kind>& kinds, std::string_view name) {
    const auto found = std::ranges::find(kinds, name, &Kind::name);
    return found == kinds.end() ? nullptr : &*found;
}

/// Null if the letter stands for none of them.
template <class Kind>
const Kind* find_lettered(const std::vector<Kind>& kinds, char letter) {
    const auto found = std::ranges::find(kinds, letter, &Kind::letter);
    return found == kinds.end() || letter == 0 ? nullptr : &*found;
}

/// What results are filed under: its own name if it is exactly one of the rules' own, or else "custom".
std::string standard_name(const Rules& rules, const Difficulty& difficulty);

/// `name` must be one of the rules' terrain kinds.
inline TerrainId terrain_id(const Rules& rules, std::string_view name) {
    return static_cast<TerrainId>(find_named(rules.terrain, name) - rules.terrain.data());
}

/// That kind, and each that it becomes in turn.
std::vector<const TankKind*> phases_of(const Rules& rules, const TankKind& kind);

} // namespace ib
