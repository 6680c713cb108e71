#include "content/levels/flaws/room_flaws.hpp"

#include <algorithm>

namespace ib {
namespace {

/// A tank as it first appears.
struct Footprint {
    const TankKind* kind = nullptr;
    Tile at;

    Vec2 centre() const { return centre_of(at, kind->size()); }
    std::string title() const { return thing_at(kind->name, at); }
    bool overlaps(const Footprint& other) const {
        return distance(other.centre(), centre()) < other.kind->radius + kind->radius;
    }
};

/// Null if it is in the clear. A tank that cannot move may stand in water, and a wall that
/// breaks or opens may have gone by the time that a wave arrives.
const TerrainKind* wall_under(const Footprint& hull, bool arrives_later, const TileMap<TerrainId>& terrain,
                              const Rules& rules) {
    for (const Tile tile : tiles_under(hull.at, hull.kind->size())) {
        const TerrainKind& ground = rules.terrain[terrain[tile]];
        const Vec2 nearest = nearest_in(tile, hull.centre());
        const bool excused = (hull.kind->speed == 0 && !ground.stops_shots) ||
                             (arrives_later && (ground.health > 0 || ground.name == "gate"));
        if (ground.stops_tanks && !excused && distance(nearest, hull.centre()) < hull.kind->radius) {
            return &ground;
        }
    }
    return nullptr;
}

class RoomInspector {
public:
    explicit RoomInspector(Inspection& in) : in_(in), ground_(in.level.terrain) {}

    void inspect() {
        const Level& level = in_.level;
        std::vector<Footprint> friends{{&level.player, level.start}};
        for (const Start& start : level.later_starts) {
            friends.push_back({&level.player, start.at});
        }
        if (site_of(level.objective.goal) == Site::base) {
            friends.push_back({&in_.rules.base, level.objective.at});
        }
        std::vector<EnemyPlacement> tanks = level.enemies;
        tanks.insert(tanks.end(), level.allies.begin(), level.allies.end());
        check_room(friends, tanks, false);
        std::erase_if(friends, [](const Footprint& hull) { return hull.kind->speed > 0; });
        for (const Wave& wave : level.waves) {
            lay(wave.terrain);
            check_room(friends, wave.enemies, true);
        }
        ground_ = level.terrain;
        check_landings();
        check_brought_tanks(friends);
    }

private:
    const TerrainKind& terrain_at(Tile tile) const { return in_.rules.terrain[ground_[tile]]; }

    void lay(const std::vector<Patch>& patches) {
        for (const Patch& patch : patches) {
            for (const Tile tile : patch.tiles) {
                ground_[tile] = patch.terrain;
            }
        }
    }

    /// `hulls` stand there whenever `enemies` come.
    void check_room(std::vector<Footprint> hulls, const std::vector<EnemyPlacement>& enemies,
                    bool arrives_later) {
        const auto already_checked = arrives_later ? std::ssize(hulls) : 0;
        for (const EnemyPlacement& enemy : enemies) {
            hulls.push_back({enemy.kind.get(), enemy.at});
            check_route(enemy);
        }
        for (auto hull = hulls.begin() + already_checked; hull != hulls.end(); ++hull) {
            const auto overlaps = [&](const Footprint& other) { return hull->overlaps(other); };
            if (const TerrainKind* wall = wall_under(*hull, arrives_later, ground_, in_.rules)) {
                const int size = hull->kind->size();
                in_.fail(hull->at, fmt::format("{} is {} {}; move it to open ground{}", hull->title(),
                                               wall->stops_shots ? "inside a wall of" : "in", wall->name,
                                               size > 1 ? fmt::format(", {0} by {0} tiles", size) : ""));
            } else if (const auto other = std::find_if(hulls.begin(), hull, overlaps); other != hull) {
                in_.fail(hull->at, fmt::format("{} {} on {}; move one of them", hull->title(),
                                               arrives_later ? "lands" : "stands", other->title()));
            }
        }
    }

    void check_route(const EnemyPlacement& enemy) {
        for (const Tile stop : enemy.patrol) {
            if (const TerrainKind& ground = terrain_at(stop);
                ground.stops_tanks && ground.health == 0 && ground.name != "gate") {
                in_.warn(enemy.at,
                         fmt::format("the patrol of {} leads into {} at [{}, {}]; move that stop",
                                     thing_at(enemy.kind->name, enemy.at), ground.name, stop.x, stop.y));
                return;
            }
        }
    }

    /// Triggers fire in any order, so ground that any of them clears is taken to be clear.
    void check_brought_tanks(const std::vector<Footprint>& standing) {
        for (const then::Lay* laid : all_among<then::Lay>(in_.level.triggers)) {
            if (!in_.rules.terrain[laid->patches.front().terrain].stops_tanks) {
                lay(laid->patches);
            }
        }
        for (const then::Bring* things : all_among<then::Bring>(in_.level.triggers)) {
            check_room(standing, things->tanks, true);
        }
        ground_ = in_.level.terrain;
    }

    void warn_of_landings(const Wave& wave, const std::vector<Footprint>& standing) {
        for (const EnemyPlacement& enemy : wave.enemies) {
            const Footprint hull{enemy.kind.get(), enemy.at};
            const auto overlaps = [&](const Footprint& other) { return hull.overlaps(other); };
            if (const auto other = std::ranges::find_if(standing, overlaps); other != standing.end()) {
                in_.warn(hull.at,
                         fmt::format("{} lands on {}, unless that is destroyed by then; move one of them",
                                     hull.title(), other->title()));
            }
        }
    }

    /// A wave that goes by the clock alone takes no account of the fixed enemies that may still be standing.
    void check_landings() {
        std::vector<Footprint> standing;
        const auto remember = [&](const std::vector<EnemyPlacement>& enemies) {
            for (const EnemyPlacement& enemy : enemies) {
                if (enemy.kind->speed == 0) {
                    standing.push_back({enemy.kind.get(), enemy.at});
                }
            }
        };
        remember(in_.level.enemies);
        for (const Wave& wave : in_.level.waves) {
            if (wave.after && !wave.when_left) {
                warn_of_landings(wave, standing);
            } else if (!wave.after && !wave.when_phase && wave.when_left == 0) {
                standing.clear();
            }
            remember(wave.enemies);
        }
    }

    Inspection& in_;
    TileMap<TerrainId> ground_; ///< as of the wave that is being checked, or else the start
};

} // namespace

void check_room_for_tanks(Inspection& in) {
    RoomInspector(in).inspect();
}

bool is_walled_in(const Inspection& in, const EnemyPlacement& tank) {
    return wall_under({tank.kind.get(), tank.at}, true, in.level.terrain, in.rules) != nullptr;
}

} // namespace ib
