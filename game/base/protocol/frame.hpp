#pragma once

#include "base/core/contract.hpp"
#include "base/core/ticks.hpp"
#include "base/core/tile.hpp"
#include "base/protocol/defences.hpp"
#include "base/protocol/event.hpp"
#include "base/protocol/flow.hpp"
#include "base/protocol/goal.hpp"
#include "base/protocol/light.hpp"
#include "base/protocol/standing.hpp"
#include "base/protocol/trick.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace ib {

/// The sign over a tank that lets a player read its mind.
enum class Mark : std::uint8_t { none, noticed, searching, waiting, asleep };

struct TankState {
    Id id = Id::none;
    Team team = Team::enemy;
    std::string kind;
    std::string sprite;
    Vec2 position;
    Vec2 velocity;
    Degrees hull = 0;
    Degrees turret = 0;
    float radius = 0;
    int health = 0;
    int max_health = 0;

    Tactic tactic = Tactic::patrol;
    Mark mark = Mark::none;
    /// The tell: rises from 0 to 1 before an attack.
    float windup = 0;
    /// The way that a wound-up shot or charge will go, bounces included. Empty for most weapons.
    std::vector<Vec2> sight_line;

    bool boosting = false;
    bool concealed = false; ///< in a bush
    bool shielded = false;  ///< by a pick-up, by living parts, or by being home
    bool marked = false;    ///< named by the objective
    Degrees armour_arc = 0; ///< the whole width of the front that shots glance off
    float jam_radius = 0;
    Id repairing = Id::none;
    Id mounted_on = Id::none; ///< for a part of a boss
    /// For a boss: this phase and those still to come. 0 for any other tank.
    int phases_left = 0;
    bool ally = false; ///< on the players' side, and driven by a mind
    Defences defences;
    bool shut = false;      ///< by its `shut_range`
    float burst_radius = 0; ///< of the blast that follows its death
    /// 0 while the other side sees it. Once no light gives it away this rises, and at 1 it is lost to them.
    float obscurity = 0;

    /// An ally that must live.
    bool is_escort() const { return ally && marked; }
    /// From the players.
    bool hidden() const { return team == Team::enemy && obscurity >= 1; }
};

/// A boss's whole fight, as one bar. Health here is that of the hull and its parts together.
struct BossState {
    Id id = Id::none;
    std::vector<int> phases; ///< the full health of each, those that are over too
    int health = 0;          ///< of this phase and all to come
};

/// A part of a boss that is growing back.
struct StumpState {
    Id mounted_on = Id::none;
    Vec2 offset; ///< x forward and y to the right of the boss's hull
    std::string sprite;
    float radius = 0;
    float progress = 0; ///< 0 to 1
};

struct ShellState {
    Id id = Id::none;
    Team team = Team::enemy;
    std::string weapon;
    Vec2 position;
    Vec2 velocity;
    float radius = 0;
    Id shooter = Id::none;
};

struct MissileState {
    Id id = Id::none;
    Team team = Team::enemy;
    std::string weapon;
    Vec2 position;
    Degrees heading = 0;
    float speed = 0;
    Degrees turn_rate = 0; ///< a second, over the last tick
    Guidance guidance{};
    Id target = Id::none; ///< a tank or a flare
    Id shooter = Id::none;
};

/// A round that flies over walls.
struct LobState {
    Id id = Id::none;
    Team team = Team::enemy;
    Vec2 position; ///< on the ground below it
    float height = 0;
    Vec2 landing;
    float blast_radius = 0;
    float progress = 0; ///< 0 at launch, 1 on landing
    Id shooter = Id::none;
};

struct MineState {
    Id id = Id::none;
    Team team = Team::enemy;
    Vec2 position;
    float trigger_radius = 0;
    bool armed = false;
    bool tripped = false; ///< about to go off
    Id shooter = Id::none;
};

struct FlareState {
    Id id = Id::none;
    Team team = Team::enemy;
    Vec2 position;
    float burnt = 0; ///< 0 to 1
};

struct PropState {
    Id id = Id::none;
    std::string kind;     ///< "crate", "barrel", "wreck"
    std::string wreck_of; ///< for a wreck, the sprite of the tank that it was
    Vec2 position;
    Degrees angle = 0;
    float radius = 0;
    bool burning = false; ///< about to go off
};

struct RelayState {
    Id id = Id::none;
    std::string kind;
    Vec2 position;
    float radius = 0;
    Id link = Id::none; ///< another relay
    Id sees = Id::none; ///< the nearest enemy in its sight

    /// Where it sends a missile that has been through those relays. None is taken twice, so a loop ends.
    Id onward(std::span<const Id> passed = {}) const {
        return link != Id::none && std::ranges::count(passed, link) == 0 ? link : sees;
    }
};

/// A tank or a relay, as a lock sees it.
struct Lockable {
    Id id = Id::none;
    Vec2 position;
    float radius = 0;
};

struct PickupState {
    Id id = Id::none;
    std::string kind;
    Vec2 position;
};

struct SwitchState {
    Vec2 position;
    Vec2 gate; ///< the middle of what it opens, or else its own
    bool pressed = false;
};

/// Where a reinforcement is about to land.
struct ArrivalState {
    Vec2 position;
    float radius = 0;
    float progress = 0; ///< 0 to 1
    bool ally = false;
};

/// Where terrain is about to be laid.
struct PatchState {
    TileBlock tiles;
    Surface surface{};
    float progress = 0; ///< 0 to 1
    TerrainId terrain = 0;
};

struct TileChange {
    Tile tile;
    Surface surface{};
    float wear = 0; ///< 0 when whole, nearer 1 the more it is cracked
    TerrainId terrain = 0;
};

enum class ArcEnd : std::uint8_t {
    target,   ///< on an enemy
    obstacle, ///< on a wall or a prop
    spent,    ///< in the air, or on empty ground
    armour,   ///< on an enemy, where it would do no harm
    untold,   ///< a puzzle shows only its start
};

/// The predicted flight of one missile or lobbed round.
struct Arc {
    std::vector<Vec2> points; ///< one a tick
    ArcEnd end = ArcEnd::spent;
    Id target = Id::none;   ///< what it homes on
    float blast_radius = 0; ///< above 0 only for a lobbed round
    /// `Trick::bend` or `Trick::hairpin`, if that is what the hit would be.
    std::optional<Trick> bend;
    Degrees turned = 0;
    bool destroys = false;   ///< the missile alone would finish what it hits
    bool comes_back = false; ///< and that would put a missile back in the rack
};

/// What the boost button does.
enum class BoostStyle : std::uint8_t { boost, dash, ram };
constexpr auto names_of(BoostStyle /*tag*/) {
    return name_list("boost", "dash", "ram");
}

/// What one player has done in the battle so far.
struct Contribution {
    int kills = 0;
    int bends = 0;
    int damage = 0; ///< dealt to another side
    int spots = 0;  ///< hits by friends' missiles that flew on this player's lock
    int revives = 0;
    int downs = 0;

    friend bool operator==(const Contribution&, const Contribution&) = default;
};

/// What one player's instruments show.
struct Cockpit {
    std::string missile_weapon; ///< what the missile button fires next
    int missiles = 0;
    int max_missiles = 0;
    float missile_refill = 0; ///< 0 to 1, towards the next
    int special_rounds = 0;   ///< of a picked-up weapon, which fire first
    int mines = 0;
    int flares = 0;
    float boost = 0; ///< 0 to 1
    Seconds shield = 0;
    Seconds rapid_fire = 0;

    Id lock = Id::none;
    std::vector<Id> candidates; ///< what can be locked, nearest first
    std::vector<Id> contacts;   ///< enemies near enough to show at the screen's edge
    std::vector<Id> threats;    ///< missiles that are homing on this player
    std::vector<Arc> arcs;      ///< while the missile button is held

    int streak = 0;        ///< shots with a trick, each soon after the last
    float streak_left = 0; ///< runs down from 1, and then the streak is over

    BoostStyle boost_style = BoostStyle::boost;
    bool boost_ready = false; ///< for a dash or a ram: it could begin now

    Id shared_lock = Id::none; ///< a friend's, which a missile takes while this player has none
    float revival = 0;         ///< while the tank is a wreck: rises to 1 as a friend stays beside it
    Contribution contribution;
};

enum class Defeat : std::uint8_t {
    none,
    destroyed, ///< every player
    base_lost,
    convoy_escaped,
    escort_lost,
    scripted, ///< by a trigger
    hopeless, ///< no trigger that would win can fire any more
};

/// Something that the objective points out, other than a tank.
struct MarkerState {
    Vec2 position;
    bool to_shoot = false; ///< and not to drive to
};

struct ObjectiveState {
    Goal goal{};
    /// Tanks destroyed or brought home, or seconds lasted, out of `total`.
    int done = 0;
    int total = 0;
    int wave = 0;
    int waves = 0;
    std::optional<Vec2> exit; ///< the players' way out, or the convoy's
    Defeat defeat = Defeat::none;
    Id base = Id::none; ///< the tank that is to be defended

    std::string text; ///< the level's own words for it, if it has any
    std::vector<MarkerState> markers;
    std::optional<int> countdown; ///< whole seconds
    std::string reason;           ///< for a scripted defeat
};

/// The line that is on the radio, in the level's words.
struct RadioState {
    std::string speaker;
    std::string text;
    Ticks age = 0;
    Ticks length = 0;
};

/// How far the level's hints have come.
struct HintState {
    int number = 0; ///< from 0. After the last it is their count
    Ticks shown = 0;
    std::optional<Ticks> followed; ///< when the player did what it teaches
};

/// How one of the level's challenges stands. One that is `met` is still paid only for a win.
struct ChallengeState {
    enum class Status : std::uint8_t { open, met, failed };

    Status status = Status::open;
    /// Of whatever it counts: so many of those asked for, or of those allowed. Both 0 if it counts nothing.
    int done = 0;
    int total = 0;

    friend bool operator==(const ChallengeState&, const ChallengeState&) = default;
};

/// How a round of versus stands. It ends `won` if a side is left, and `lost` if none is: a draw.
struct RoundState {
    std::optional<Seat> winner;   ///< the first seat of the side that is left
    std::optional<int> closes_in; ///< whole seconds until the arena begins to close; 0 once it has
};

/// The battle after one tick: all that picture, sound and traces ever learn of it.
/// Every list of things with ids is in rising order of id.
struct Frame {
    Ticks tick = 0;
    Outcome outcome = Outcome::running;
    ObjectiveState objective;
    /// One for each seat.
    std::vector<Cockpit> cockpits = std::vector<Cockpit>(1);
    std::optional<Standing> standing; ///< in a survival run only
    std::optional<RoundState> round;  ///< in versus only
    std::optional<RadioState> radio;
    HintState hint;
    std::vector<ChallengeState> challenges; ///< in the level's order. A replay's picture has none
    std::string music;                      ///< that a trigger has chosen, if one has

    /// The players first, in order of seat, even with no health left; then every other living tank.
    std::vector<TankState> tanks;
    std::vector<ShellState> shells;
    std::vector<MissileState> missiles;
    std::vector<LobState> lobs;
    std::vector<MineState> mines;
    std::vector<FlareState> flares;
    std::vector<PropState> props;
    std::vector<PickupState> pickups;
    std::vector<SwitchState> switches;
    std::vector<ArrivalState> arrivals;
    std::vector<PatchState> patches;
    std::vector<BossState> bosses;
    std::vector<StumpState> stumps;
    std::vector<RelayState> relays;

    float darkness = 0; ///< from 0, by day, to 1
    /// Empty while there is nothing for light to show.
    std::vector<LightState> lights;

    /// Every change to the scene since the battle began, oldest first.
    std::vector<TileChange> tile_changes;
    /// This tick's only.
    std::vector<Event> events;

    const TankState& player(Seat seat) const {
        expects(seat < cockpits.size(), "the battle has that seat");
        return tanks[seat];
    }
    std::span<const TankState> players() const { return std::span(tanks).first(cockpits.size()); }
    std::optional<Lockable> lockable(Id id) const {
        if (const TankState* tank = find_by_id(tanks, id)) {
            return Lockable{id, tank->position, tank->radius};
        }
        const RelayState* relay = find_by_id(relays, id);
        return relay != nullptr ? std::optional(Lockable{id, relay->position, relay->radius}) : std::nullopt;
    }
    /// Nothing unless a player drives that tank.
    std::optional<Seat> seat_of(Id tank) const {
        const auto found = std::ranges::find(players(), tank, &TankState::id);
        return found == players().end() ? std::nullopt : std::optional<Seat>(found - players().begin());
    }
};

/// That player is down, and has a friend who could still come.
bool awaits_help(const Frame& frame, Seat seat);

/// Takes out the enemies that the players cannot see, and the events that would give them away.
void remove_hidden(Frame& frame);

} // namespace ib
