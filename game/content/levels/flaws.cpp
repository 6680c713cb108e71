#include "content/levels/flaws.hpp"

#include "content/levels/reach.hpp"
#include "content/levels/trigger_flaws.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ib {
namespace {

std::string thing_at(std::string_view name, Tile tile) {
    return fmt::format("the {} at [{}, {}]", name, tile.x, tile.y);
}

/// A tank as it first appears.
struct Hull {
    const TankKind* kind = nullptr;
    Tile at;

    Vec2 centre() const { return centre_of(at, kind->size()); }
    std::string title() const { return thing_at(kind->name, at); }
    bool overlaps(const Hull& other) const {
        return distance(other.centre(), centre()) < other.kind->radius + kind->radius;
    }
};

class Inspector {
public:
    Inspector(const Level& level, const Rules& rules)
        : level_(level), rules_(rules), reach_(level, rules), ground_(level.terrain) {}

    std::vector<Flaw> inspect() {
        std::vector<Hull> friends{{&level_.player, level_.start}};
        if (site_of(level_.objective.goal) == Site::base) {
            friends.push_back({&rules_.base, level_.objective.at});
        }
        std::vector<EnemyPlacement> tanks = level_.enemies;
        tanks.insert(tanks.end(), level_.allies.begin(), level_.allies.end());
        check_room(friends, tanks, false);
        std::erase_if(friends, [](const Hull& hull) { return hull.kind->speed > 0; });
        for (const Wave& wave : level_.waves) {
            lay(wave.terrain);
            check_room(friends, wave.enemies, true);
        }
        ground_ = level_.terrain;
        check_landings();
        check_waves_come();
        check_gates();
        check_props_and_pickups();
        check_brought_tanks(friends);
        // A trigger may win it, or set another goal, whatever becomes of this one.
        if (!any_trigger_leads_on()) {
            check_objective();
        }
        check_links();
        check_harm();
        std::ranges::move(find_trigger_flaws(level_, rules_, reach_), std::back_inserter(flaws_));
        return std::move(flaws_);
    }

private:
    const TerrainKind& terrain_at(Tile tile) const { return rules_.terrain[ground_[tile]]; }

    void lay(const std::vector<Patch>& patches) {
        for (const Patch& patch : patches) {
            for (const Tile tile : patch.tiles) {
                ground_[tile] = patch.terrain;
            }
        }
    }

    void fail(std::optional<Tile> at, std::string message) {
        flaws_.push_back({Severity::error, at, std::move(message)});
    }
    void warn(Tile at, std::string message) { flaws_.push_back({Severity::warning, at, std::move(message)}); }

    /// Null if it is in the clear. A tank that cannot move may stand in water, and a wall that
    /// breaks or opens may have gone by the time that a wave arrives.
    const TerrainKind* wall_under(const Hull& hull, bool arrives_later) const {
        for (const Tile tile : tiles_under(hull.at, hull.kind->size())) {
            const TerrainKind& ground = terrain_at(tile);
            const Vec2 nearest = nearest_in(tile, hull.centre());
            const bool excused = (hull.kind->speed == 0 && !ground.stops_shots) ||
                                 (arrives_later && (ground.health > 0 || ground.name == "gate"));
            if (ground.stops_tanks && !excused && distance(nearest, hull.centre()) < hull.kind->radius) {
                return &ground;
            }
        }
        return nullptr;
    }

    /// `hulls` stand there whenever `enemies` come.
    void check_room(std::vector<Hull> hulls, const std::vector<EnemyPlacement>& enemies, bool arrives_later) {
        const auto already_checked = arrives_later ? std::ssize(hulls) : 0;
        for (const EnemyPlacement& enemy : enemies) {
            hulls.push_back({enemy.kind.get(), enemy.at});
            check_route(enemy);
        }
        for (auto hull = hulls.begin() + already_checked; hull != hulls.end(); ++hull) {
            const auto overlaps = [&](const Hull& other) { return hull->overlaps(other); };
            if (const TerrainKind* wall = wall_under(*hull, arrives_later)) {
                const int size = hull->kind->size();
                fail(hull->at, fmt::format("{} is {} {}; move it to open ground{}", hull->title(),
                                           wall->stops_shots ? "inside a wall of" : "in", wall->name,
                                           size > 1 ? fmt::format(", {0} by {0} tiles", size) : ""));
            } else if (const auto other = std::find_if(hulls.begin(), hull, overlaps); other != hull) {
                fail(hull->at, fmt::format("{} {} on {}; move one of them", hull->title(),
                                           arrives_later ? "lands" : "stands", other->title()));
            }
        }
    }

    bool any_trigger_leads_on() const {
        for (std::size_t index = 0; index < level_.triggers.size(); ++index) {
            if (reach_.can_fire(index) && level_.triggers[index].leads_on()) {
                return true;
            }
        }
        return false;
    }

    /// Triggers fire in any order, so ground that any of them clears is taken to be clear.
    void check_brought_tanks(const std::vector<Hull>& standing) {
        for (const Trigger& trigger : level_.triggers) {
            for (const then::Lay* laid : trigger.all<then::Lay>()) {
                if (!rules_.terrain[laid->patches.front().terrain].stops_tanks) {
                    lay(laid->patches);
                }
            }
        }
        for (const Trigger& trigger : level_.triggers) {
            for (const then::Bring* things : trigger.all<then::Bring>()) {
                check_room(standing, things->tanks, true);
            }
        }
        ground_ = level_.terrain;
    }

    void warn_of_landings(const Wave& wave, const std::vector<Hull>& standing) {
        for (const EnemyPlacement& enemy : wave.enemies) {
            const Hull hull{enemy.kind.get(), enemy.at};
            const auto overlaps = [&](const Hull& other) { return hull.overlaps(other); };
            if (const auto other = std::ranges::find_if(standing, overlaps); other != standing.end()) {
                warn(hull.at,
                     fmt::format("{} lands on {}, unless that is destroyed by then; move one of them",
                                 hull.title(), other->title()));
            }
        }
    }

    /// A wave that goes by the clock alone takes no account of the fixed enemies that may still be standing.
    void check_landings() {
        std::vector<Hull> standing;
        const auto remember = [&](const std::vector<EnemyPlacement>& enemies) {
            for (const EnemyPlacement& enemy : enemies) {
                if (enemy.kind->speed == 0) {
                    standing.push_back({enemy.kind.get(), enemy.at});
                }
            }
        };
        remember(level_.enemies);
        for (const Wave& wave : level_.waves) {
            if (wave.after && !wave.when_left) {
                warn_of_landings(wave, standing);
            } else if (!wave.after && !wave.when_phase && wave.when_left == 0) {
                standing.clear();
            }
            remember(wave.enemies);
        }
    }

    /// Waves come in order, so one that waits for enemies which cannot be hit holds up all the rest.
    void check_waves_come() {
        std::vector<const EnemyPlacement*> safe;
        std::ptrdiff_t last_phase = 1;
        const auto remember = [&](const std::vector<EnemyPlacement>& enemies) {
            for (const EnemyPlacement& enemy : enemies) {
                if (!reach_.can_hit(enemy)) {
                    safe.push_back(&enemy);
                } else {
                    last_phase = std::max(last_phase, std::ssize(phases_of(rules_, *enemy.kind)));
                }
            }
        };
        remember(level_.enemies);
        const std::vector<Wave>& waves = level_.waves;
        const auto comes = [&](const Wave& wave) {
            return wave.after || (wave.when_left && std::ssize(safe) <= *wave.when_left) ||
                   (wave.when_phase && *wave.when_phase <= last_phase);
        };
        auto wave = waves.begin();
        for (; wave != waves.end() && comes(*wave); ++wave) {
            remember(wave->enemies);
        }
        const Victory victory = victory_in(level_.objective.goal);
        if (wave == waves.end() || (wave->when_left && victory == Victory::all_destroyed)) {
            return; // there, each enemy that cannot be hit is an error of its own
        }
        const Tile at = wave->when_left ? safe.front()->at : level_.start;
        const std::string awaited =
            wave->when_left
                ? thing_at(safe.front()->kind->name, at) +
                      ", which cannot be reached or hit; open a way to it"
                : fmt::format("phase {}, which no enemy before it can be brought to; lower 'when_phase'",
                              *wave->when_phase);
        const std::string cause =
            fmt::format("wave {} never comes, because it waits for {}, or give the wave a time with 'after'",
                        wave - waves.begin() + 1, awaited);
        const auto brings_target = [&](const Wave& later) {
            return (victory == Victory::all_destroyed && !later.enemies.empty()) ||
                   (victory == Victory::marked_destroyed &&
                    std::ranges::any_of(later.enemies, &EnemyPlacement::marked));
        };
        if (std::any_of(wave, waves.end(), brings_target)) {
            fail(at, "this level cannot be won: " + cause);
        } else {
            warn(at, cause);
        }
    }

    void check_route(const EnemyPlacement& enemy) {
        for (const Tile stop : enemy.patrol) {
            if (const TerrainKind& ground = terrain_at(stop);
                ground.stops_tanks && ground.health == 0 && ground.name != "gate") {
                warn(enemy.at,
                     fmt::format("the patrol of {} leads into {} at [{}, {}]; move that stop",
                                 thing_at(enemy.kind->name, enemy.at), ground.name, stop.x, stop.y));
                return;
            }
        }
    }

    void check_gates() {
        TileMap<std::uint8_t> declared(level_.terrain.width(), level_.terrain.height());
        for (const Gate& gate : level_.gates) {
            for (const Tile tile : gate.tiles()) {
                declared[tile] = 1;
            }
            if (gate.switches.empty()) {
                fail(gate.from,
                     thing_at("gate", gate.from) + " has no switch; add switches = [[column, row]]");
            }
            for (const Tile plate : gate.switches) {
                if (!reach_.can_press(plate)) {
                    warn(plate,
                         thing_at("switch", plate) + " cannot be reached or shot, so its gate never opens");
                }
            }
        }
        for (const Trigger& trigger : level_.triggers) { // one may open a gate that is only drawn
            for (const then::Lay* laid : trigger.all<then::Lay>()) {
                for (const Tile tile : laid->patches.front().tiles) {
                    declared[tile] = 1;
                }
            }
        }
        const TerrainId gate = terrain_id(rules_, "gate");
        const auto is_stray = [&](Tile tile) {
            return declared.value_or(tile, 1) == 0 && level_.terrain[tile] == gate;
        };
        declared.for_each_tile([&](Tile tile) {
            if (is_stray(tile) && !is_stray(tile - Tile{1, 0}) && !is_stray(tile - Tile{0, 1})) {
                fail(tile,
                     thing_at("gate", tile) + " has no switch; add a [[gate]] with from, to and switches");
            }
        });
    }

    void check_props_and_pickups() {
        for (const Placement& prop : level_.props) {
            const TerrainKind& ground = terrain_at(prop.at);
            if (is_relay(prop) ? ground.stops_shots : ground.stops_tanks || ground.hurts()) {
                warn(prop.at, fmt::format("{} is inside {}; move it to open ground",
                                          thing_at(prop.kind, prop.at), ground.name));
            }
        }
        for (const Placement& pickup : level_.pickups) {
            if (!reach_.can_drive_to(pickup.at)) {
                warn(pickup.at, thing_at(pickup.kind + " pick-up", pickup.at) + " cannot be reached");
            }
        }
    }

    bool is_relay(const Placement& prop) const {
        return find_named(rules_.props, prop.kind)->relay_range > 0;
    }

    void check_links() {
        for (const Placement& relay : level_.props) {
            const auto is_next = [&](const Placement& other) {
                return other.at == relay.link && other.at != relay.at && is_relay(other);
            };
            if (relay.link && std::ranges::none_of(level_.props, is_next)) {
                warn(
                    relay.at,
                    fmt::format("{} is linked to [{}, {}], where there is no other relay; correct its 'link'",
                                thing_at(relay.kind, relay.at), relay.link->x, relay.link->y));
            }
        }
    }

    /// A dash across may be what the maker means, so none of these is an error.
    void check_harm() {
        bool any = false;
        ground_.for_each_tile([&](Tile tile) { any = any || terrain_at(tile).hurts(); });
        if (!any) {
            return;
        }
        const Reach unhurt(level_, rules_, Reach::Daring::safe_ground);
        const auto warn_of_crossing = [&](std::string_view name, Tile at) {
            warn(at,
                 thing_at(name, at) + " can be reached only across ground that hurts; lay a safe way to it");
        };
        const Objective& objective = level_.objective;
        const Victory victory = victory_in(objective.goal);
        if (victory == Victory::exit_reached && reach_.can_drive_to(objective.at) &&
            !unhurt.can_drive_to(objective.at)) {
            warn_of_crossing("exit", objective.at);
        }
        for (const EnemyPlacement& enemy : level_.enemies) {
            const bool is_target =
                victory == Victory::all_destroyed || (victory == Victory::marked_destroyed && enemy.marked);
            if (const TerrainKind& ground = terrain_at(tile_at(centre_of(enemy.at, enemy.kind->size())));
                ground.hurts()) {
                warn(enemy.at, fmt::format("{} starts in {}, which hurts it; move it to safe ground",
                                           thing_at(enemy.kind->name, enemy.at), ground.name));
            } else if (is_target && reach_.can_hit(enemy) && !unhurt.can_hit(enemy)) {
                warn_of_crossing(enemy.kind->name, enemy.at);
            }
        }
    }

    void check_objective() {
        const Objective& objective = level_.objective;
        switch (victory_in(objective.goal)) {
        case Victory::all_destroyed: check_targets(false); break;
        case Victory::marked_destroyed: check_targets(true); break;
        case Victory::exit_reached:
            if (!reach_.can_drive_to(objective.at)) {
                fail(objective.at, "this level cannot be won: " + thing_at("exit", objective.at) +
                                       " cannot be reached; open a way to it");
            }
            break;
        case Victory::time_lasted:
        case Victory::scripted: break;
        case Victory::escorts_home: check_escorts(); break;
        }
    }

    /// The tanks that triggers bring to one side.
    std::vector<EnemyPlacement> brought_for(Team team) const {
        std::vector<EnemyPlacement> tanks;
        for (const Trigger& trigger : level_.triggers) {
            for (const then::Bring* things : trigger.all<then::Bring>()) {
                std::ranges::copy_if(things->tanks, std::back_inserter(tanks),
                                     [&](const EnemyPlacement& tank) { return tank.team == team; });
            }
        }
        return tanks;
    }

    void check_escorts() {
        const Tile exit = level_.objective.at;
        std::vector<EnemyPlacement> allies = level_.allies;
        std::ranges::copy(brought_for(Team::friendly), std::back_inserter(allies));
        if (std::ranges::none_of(allies, &EnemyPlacement::marked)) {
            fail(std::nullopt,
                 "this level cannot be won: there is nobody to escort; give an [[ally]] marked = true");
        }
        const Reach::Region ways_out = reach_.ways_to(exit);
        for (const EnemyPlacement& ally : allies) {
            if (ally.marked && (ally.kind->speed == 0 || ways_out[ally.at] == 0)) {
                fail(ally.at, fmt::format("this level cannot be won: {} cannot drive to {}; {}",
                                          thing_at(ally.kind->name, ally.at), thing_at("exit", exit),
                                          ally.kind->speed == 0 ? "give it a speed" : "open a way to it"));
            }
        }
    }

    void check_targets(bool marked_only) {
        int targets = 0;
        const auto check = [&](const std::vector<EnemyPlacement>& enemies) {
            for (const EnemyPlacement& enemy : enemies) {
                const bool is_target = enemy.marked || !marked_only;
                targets += is_target ? 1 : 0;
                if (is_target && !reach_.can_hit(enemy) &&
                    wall_under({enemy.kind.get(), enemy.at}, true) == nullptr) {
                    fail(enemy.at, "this level cannot be won: " + thing_at(enemy.kind->name, enemy.at) +
                                       " cannot be reached or hit; open a way to it");
                }
            }
        };
        check(level_.enemies);
        for (const Wave& wave : level_.waves) {
            check(wave.enemies);
        }
        check(brought_for(Team::enemy));
        if (targets == 0) {
            fail(std::nullopt,
                 std::string("this level cannot be won: there is nothing to destroy; ") +
                     (marked_only ? "give an enemy marked = true" : "add an enemy, or set another goal"));
        }
    }

    const Level& level_;
    const Rules& rules_;
    Reach reach_;
    TileMap<TerrainId> ground_; ///< as of the wave that is being checked, or else the start
    std::vector<Flaw> flaws_;
};

} // namespace

std::vector<Flaw> find_flaws(const Level& level, const Rules& rules) {
    return Inspector(level, rules).inspect();
}

} // namespace ib
