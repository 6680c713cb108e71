#include "content/levels/reach.hpp"

#include <array>
#include <limits>
#include <utility>

namespace ib {
namespace {

constexpr float any_range = std::numeric_limits<float>::infinity();
/// Tiles, for the shooter's hull and muzzle, and for measuring between the centres of tiles.
constexpr float range_allowance = 3;

void for_each_drop(const TankKind& kind, const Rules& rules,
                   const std::function<void(const std::string&)>& visit) {
    for (const TankKind* phase : phases_of(rules, kind)) {
        visit(phase->drop);
        for (const Part& part : phase->parts) {
            for_each_drop(*find_named(rules.enemies, part.kind), rules, visit);
        }
    }
}

} // namespace

Reach::Reach(const Level& level, const Rules& rules, Daring daring)
    : level_(level), rules_(rules), daring_(daring), opened_(level.terrain.width(), level.terrain.height()),
      unwalled_(opened_), harmful_(opened_) {
    harmful_.for_each_tile(
        [&](Tile tile) { harmful_[tile] = rules.terrain[level.terrain[tile]].hurts() ? 1 : 0; });
    for (const Gate& gate : level.gates) {
        shut_.push_back(&gate);
    }
    for (const Wave& wave : level.waves) {
        for (const Patch& patch : wave.terrain) {
            const TerrainKind& laid = rules.terrain[patch.terrain];
            for (const Tile tile : patch.tiles) {
                opened_[tile] |= !laid.stops_tanks || laid.health > 0 ? 1 : 0;
                unwalled_[tile] |= laid.stops_shots ? 0 : 1;
                harmful_[tile] |= laid.hurts() ? 1 : 0;
            }
        }
    }
    do {
        survey();
    } while (open_more_gates());

    const float lobbed = weapon_ranges().lobbed;
    struck_ = shot_;
    struck_.for_each_tile([&](Tile tile) { struck_[tile] |= harmful_[tile]; });
    if (lobbed >= 0) {
        const Region bombed = spread(driven_, lobbed, [](Tile /*tile*/) { return true; });
        struck_.for_each_tile([&](Tile tile) { struck_[tile] |= bombed[tile]; });
    }
    const auto is_drivable = [&](Tile tile) { return lets_through(tile, &TerrainKind::stops_tanks); };
    Region targets = struck_;
    targets.for_each_tile([&](Tile tile) { targets[tile] = is_drivable(tile) ? struck_[tile] : 0; });
    exposed_ = spread(std::move(targets), any_range, is_drivable);
}

bool Reach::can_hit(const EnemyPlacement& enemy) const {
    for (const Tile tile : tiles_under(enemy.at, enemy.kind->size())) {
        if (struck_[tile] != 0 || (enemy.kind->speed > 0 && exposed_[tile] != 0)) {
            return true;
        }
    }
    return false;
}

Reach::Region Reach::ways_to(Tile goal) const {
    const auto is_drivable = [&](Tile tile) { return lets_through(tile, &TerrainKind::stops_tanks); };
    Region from(opened_.width(), opened_.height());
    from[goal] = is_drivable(goal) ? 1 : 0;
    return spread(std::move(from), any_range, is_drivable);
}

void Reach::survey() {
    const Region nowhere(opened_.width(), opened_.height());
    Region start = nowhere;
    start[level_.start] = 1;
    driven_ = spread(
        start, level_.player.speed > 0 ? any_range : 0,
        [&](Tile tile) {
            const bool shunned = daring_ == Daring::safe_ground && opened_[tile] == 0 &&
                                 rules_.terrain[level_.terrain[tile]].hurts();
            return !shunned && lets_through(tile, &TerrainKind::stops_tanks);
        },
        [&](Tile tile, Tile step) { return sweeps_back(tile, step); });
    const float range = weapon_ranges().direct;
    shot_ = range < 0 ? nowhere
                      : spread(
                            driven_, range,
                            [&](Tile tile) { return lets_through(tile, &TerrainKind::stops_shots); });
}

Reach::Ranges Reach::weapon_ranges() const {
    Ranges ranges;
    const auto arm = [&](const std::optional<Weapon>& weapon) {
        if (weapon && weapon->round != Round::flare) {
            const bool lobs = weapon->round == Round::lob;
            float& best = lobs ? ranges.lobbed : ranges.direct;
            const float flight = lobs ? weapon->range : weapon->speed * weapon->lifetime;
            best = std::max(best, flight + weapon->radius + weapon->blast.radius + range_allowance);
        }
    };
    const auto gather = [&](const std::string& name) {
        if (const PickupKind* pickup = find_named(rules_.pickups, name)) {
            arm(pickup->weapon);
        }
    };
    const auto loot = [&](const std::vector<Placement>& pickups, const std::vector<EnemyPlacement>& enemies) {
        for (const Placement& pickup : pickups) {
            if (can_drive_to(pickup.at)) {
                gather(pickup.kind);
            }
        }
        for (const EnemyPlacement& enemy : enemies) {
            for_each_drop(*enemy.kind, rules_, gather);
        }
    };
    const TankKind& player = level_.player;
    for (const auto* weapon : {&player.gun, &player.launcher, &player.mines, &player.flares}) {
        arm(*weapon);
    }
    loot(level_.pickups, level_.enemies);
    for (const Wave& wave : level_.waves) {
        loot(wave.pickups, wave.enemies);
    }
    if (player.rams()) {
        ranges.direct = std::max(ranges.direct, range_allowance);
    }
    // A chain of barrels carries a blast any distance.
    const auto explodes = [&](const Placement& prop) {
        return find_named(rules_.props, prop.kind)->blast.damage > 0;
    };
    if (std::any_of(level_.props.begin(), level_.props.end(), explodes)) {
        ranges.direct = any_range;
        ranges.lobbed = ranges.lobbed < 0 ? ranges.lobbed : any_range;
    }
    return ranges;
}

bool Reach::open_more_gates() {
    const auto opens = [&](const Gate* gate) {
        if (gate->switches.empty() || !std::all_of(gate->switches.begin(), gate->switches.end(),
                                                   [&](Tile plate) { return can_press(plate); })) {
            return false;
        }
        for (const Tile tile : gate->tiles()) {
            opened_[tile] = 1;
        }
        return true;
    };
    return std::erase_if(shut_, opens) > 0;
}

bool Reach::lets_through(Tile tile, bool TerrainKind::* stops) const {
    const TerrainKind& kind = rules_.terrain[level_.terrain[tile]];
    return !(kind.*stops) || kind.health > 0 || opened_[tile] != 0 ||
           (stops == &TerrainKind::stops_shots && unwalled_[tile] != 0);
}

bool Reach::sweeps_back(Tile tile, Tile step) const {
    const TerrainKind& ground = rules_.terrain[level_.terrain[tile]];
    const float best_speed = level_.player.speed * std::max(level_.player.boost.factor, 1.0F) * ground.speed;
    return opened_[tile] == 0 && -dot(ground.flow.carried(), corner_of(step)) >= best_speed;
}

// A diagonal step counts as 1, so no distance is ever overstated.
Reach::Region Reach::spread(Region from, float range, const std::function<bool(Tile)>& is_open,
                            const std::function<bool(Tile, Tile)>& is_barred) {
    constexpr std::array<Tile, 8> steps{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
    std::vector<Tile> edge;
    from.for_each_tile([&](Tile tile) {
        if (from[tile] != 0) {
            edge.push_back(tile);
        }
    });
    for (int travelled = 0; static_cast<float>(travelled) < range && !edge.empty(); ++travelled) {
        for (const Tile tile : std::exchange(edge, {})) {
            for (const Tile step : steps) {
                const Tile next = tile + step;
                // Nothing slips between two walls that meet at a corner.
                if (from.value_or(next, 1) == 0 && is_open(next) && !(is_barred && is_barred(tile, step)) &&
                    (is_open({next.x, tile.y}) || is_open({tile.x, next.y}))) {
                    from[next] = 1;
                    edge.push_back(next);
                }
            }
        }
    }
    return from;
}

} // namespace ib
