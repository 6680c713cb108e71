#include "generated_battle.hpp"

#include <map>
#include <set>
#include <utility>

// A player who sits still and can be reached is attacked, and goes on being attacked.
//
// The player *is attacked* when a blow lands. To fire for ever at the corner of a wall is a freeze too.
//
// A tank *can reach* the player if it hears them, and can drive to a tile from which its attack would land.
// - A shell or a missile needs the player within `attack_range`, on a line that is clear for a quarter of a
//   tile to either side, so water is no shelter. A lob needs only the range, and a ram the player's own tile.
//   Mines do not count, since they wait for a player who moves. An unarmed tank reaches nobody.
// - Its hull must fit all the way, so a narrow gap excuses a boss. Brick does too, since no mind digs for a
//   player. Crates and barrels do not.
// - A tank that cannot move has only the place where it stands, and is a wall to others.
// - A friend who can move but cannot reach the player may be a plug that nothing can shift, as a heavy is in
//   a room of its own size. So peace and idleness are excused if such friends, taken as walls, shut every
//   way. That they move where there is room is tested in stalemates_test.cpp.

namespace ib::test {
namespace {

constexpr Seconds least_watch = 40;
/// With no blow landed, no prop worn down, and no attacker, nor drone making way for one, taking a step
/// between tiles that it has not taken since the last. The way back down a corridor is new, but no loop is.
constexpr Seconds longest_peace = 20;
/// For any one tank to neither drive nor fire, with no friend beside it or in its line.
constexpr Seconds longest_idle = 10;

/// Who can reach the player, as things stand.
class Reach {
public:
    Reach(const sim::World& world, const nav::Grid& grid) : world_(world), grid_(grid) {}

    bool operator()(const sim::Tank& tank) const {
        if (tank.team != Team::enemy || tank.is_part() || !hears(tank) || plugs_.contains(tank.id)) {
            return false;
        }
        if (!tank.mobile()) {
            return lands_from(tank, tank.position);
        }
        const int size = tank.kind->size();
        const auto start = grid_.nearest_fit(tank.position, size, 1);
        for (const Tile tile : TileBlock{{0, 0}, {grid_.width() - 1, grid_.height() - 1}}) {
            if (start && grid_.connected(*start, tile, size) && lands_from(tank, centre_of(tile, size))) {
                return true;
            }
        }
        return false;
    }

    /// Whether nobody could, if all who cannot were walls.
    bool is_plugged() const {
        nav::Grid grid = grid_;
        Reach past_plugs(world_, grid);
        for (const sim::Tank& tank : world_.tanks) {
            if (tank.team == Team::enemy && tank.mobile() && !(*this)(tank)) {
                past_plugs.plugs_.insert(tank.id);
                const int size = tank.kind->size();
                for (const Tile tile : tiles_under(tile_at(tank.position, size), size)) {
                    grid.set_cost(tile, 0);
                }
            }
        }
        return std::ranges::none_of(world_.tanks, past_plugs);
    }

private:
    Vec2 player() const { return world_.players().front().position; }

    bool hears(const sim::Tank& tank) const {
        return tank.placement->alert || distance(tank.position, player()) <= tank.kind->mind.awareness_range;
    }

    bool has_line(const sim::Tank& tank, Vec2 from) const {
        const Vec2 aside = perpendicular(normalized(player() - from)) * 0.25F;
        const auto blocks = [&](const sim::Tank& other) {
            return other.team == tank.team && other.id != tank.id && other.mounted_on != tank.id &&
                   (!other.mobile() || plugs_.contains(other.id)) &&
                   distance(other.position, nearest_on_segment(other.position, from, player())) <
                       other.radius() + 0.3F;
        };
        return world_.terrain.clear_between(from + aside, player() + aside) &&
               world_.terrain.clear_between(from - aside, player() - aside) &&
               std::ranges::none_of(world_.tanks, blocks);
    }

    bool lands_from(const sim::Tank& tank, Vec2 place) const {
        const auto lands = [&](const Weapon* weapon) {
            return weapon != nullptr && distance(place, player()) <= tank.kind->mind.attack_range &&
                   (weapon->round == Round::lob || has_line(tank, place));
        };
        return lands(tank.gun.weapon) || lands(tank.launcher.weapon) ||
               (tank.kind->rams() && tile_at(place) == tile_at(player()));
    }

    const sim::World& world_;
    const nav::Grid& grid_;
    std::set<Id> plugs_;
};

bool is_hemmed_in(const sim::World& world, const sim::Tank& tank) {
    return std::ranges::any_of(world.tanks, [&](const sim::Tank& other) {
        const Vec2 on_line =
            nearest_on_segment(other.position, tank.position, world.players().front().position);
        return other.team == tank.team && other.id != tank.id && other.mounted_on != tank.id &&
               (distance(tank.position, other.position) < tank.radius() + other.radius() + 3 ||
                distance(on_line, other.position) < other.radius() + 0.3F);
    });
}

bool is_fighting(const sim::Tank& tank) {
    return tank.boost.meter < 1 || tank.living_parts > 0 || ai::is_reloading(tank);
}

class FreezeWatch {
public:
    explicit FreezeWatch(Scenario& battle) : battle_(battle), world_(battle.world()), paths_(world_) {}

    /// Runs the battle until a blow lands after `least_watch`. Says what froze, or nothing.
    std::string run() {
        const Reach reaches(world_, paths_.grid());
        while (peace_since_ < to_ticks(least_watch) && world_.outcome == Outcome::running) {
            battle_.run(0.5F);
            paths_.update(world_);
            bool reachable = false;
            for (const sim::Tank& tank : world_.tanks) {
                const bool in_reach = reaches(tank);
                reachable = reachable || in_reach;
                if (follow(tank, in_reach) > to_ticks(longest_idle)) {
                    return reaches.is_plugged() ? "" : "a " + tank.kind->name + " stands idle";
                }
            }
            follow_props();
            if (!reachable || battle_.player().last_hit > peace_since_) {
                peace_since_ = world_.tick;
                steps_.clear();
            }
            if (world_.tick - std::max(peace_since_, explored_at_) > to_ticks(longest_peace)) {
                return reaches.is_plugged() ? "" : "the player is left in peace";
            }
        }
        return "";
    }

private:
    struct Track {
        Tile tile;
        Vec2 milestone;
        Ticks busy_at = 0;
    };

    /// Notes where it has been, and returns for how long it has stood idle.
    Ticks follow(const sim::Tank& tank, bool in_reach) {
        Track& track = tracks_[tank.id];
        const Tile from = std::exchange(track.tile, tile_at(tank.position));
        if ((in_reach || tank.kind->mind.ignores_player) && from != track.tile &&
            steps_.emplace(tank.id, from, track.tile).second) {
            explored_at_ = world_.tick;
        }
        if (!in_reach || !tank.mobile() || is_fighting(tank) || is_hemmed_in(world_, tank) ||
            distance(tank.position, track.milestone) > 0.75F) {
            track.milestone = tank.position;
            track.busy_at = world_.tick;
        }
        return world_.tick - track.busy_at;
    }

    /// To shoot through a crate gets somewhere, though a slow gun takes 20 s over it.
    void follow_props() {
        int health = 0;
        for (const sim::Prop& prop : world_.props) {
            health += prop.health;
        }
        if (health < std::exchange(props_health_, health)) {
            explored_at_ = world_.tick;
        }
    }

    Scenario& battle_;
    const sim::World& world_;
    ai::Pathfinder paths_;
    std::map<Id, Track> tracks_;
    std::set<std::tuple<Id, Tile, Tile>> steps_;
    Ticks peace_since_ = 0;
    Ticks explored_at_ = 0;
    int props_health_ = 0;
};

TEST(NoMindFreezes, AloneOrInAnyPair) {
    const Rules rules = shipped_rules();
    const std::vector<Lineup> lineups = lineups_of(rules);
    const Seeds seeds = seeds_or({0, lineups.size()});
    for (std::uint64_t seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        const GeneratedBattle made = generate_battle(rules, lineups, seed);
        Scenario battle(made.map, made.more, made.options);
        const std::string frozen = FreezeWatch(battle).run();
        EXPECT_TRUE(frozen.empty()) << frozen << " at tick " << battle.world().tick << " of\n" << made;
    }
}

} // namespace
} // namespace ib::test
