#include "content/levels/reach.hpp"

#include "base/core/overloaded.hpp"

#include <array>
#include <limits>
#include <utility>

namespace ib {
namespace {

constexpr float any_range = std::numeric_limits<float>::infinity();
/// Tiles, for the shooter's hull and muzzle, and for measuring between the centres of tiles.
constexpr float range_allowance = 3;
/// Each follows one more link of a chain of gates or triggers. After that, all are taken to fire.
constexpr int most_rounds = 300;
constexpr int endless = std::numeric_limits<int>::max();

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
    : level_(level), rules_(rules), daring_(daring),
      script_(std::make_shared<const Script>(script_of(level, rules))), fires_(script_->triggers.size()),
      cues_(script_->cue_count), census_(script_->tag_count), starts_{{level.start, level.start}},
      ground_(level.terrain), opened_(level.terrain.width(), level.terrain.height()), unwalled_(opened_),
      harmful_(opened_) {
    harmful_.for_each_tile(
        [&](Tile tile) { harmful_[tile] = rules.terrain[level.terrain[tile]].hurts() ? 1 : 0; });
    cues_[index_of(Cue::start)] = 1;
    survey();
    int round = 0;
    while (round < most_rounds && fire_more_triggers()) {
        ++round;
    }
    for (std::size_t index = 0; round == most_rounds && index < fires_.size(); ++index) {
        if (!fires_[index]) {
            fires_[index] = true;
            foresee(script_->triggers[index]);
        }
    }
    survey();
    find_exposed();
    take_census();
}

Reach Reach::after(const std::vector<Patch>& patches, TileBlock area) const {
    Reach left = *this;
    for (const Patch& patch : patches) {
        for (const Tile tile : patch.tiles) {
            left.ground_[tile] = patch.terrain;
            left.opened_[tile] = left.unwalled_[tile] = 0;
        }
    }
    left.starts_.front() = left.out_to_room(area);
    left.survey();
    left.find_exposed();
    left.take_census();
    return left;
}

TileBlock Reach::out_to_room(TileBlock area) const {
    int margin = endless;
    driven_.for_each_tile([&](Tile tile) {
        if (can_drive_to(tile) && lets_through(tile, &TerrainKind::stops_tanks)) {
            margin = std::min(margin, std::max({0, area.first.x - tile.x, tile.x - area.last.x,
                                                area.first.y - tile.y, tile.y - area.last.y}));
        }
    });
    if (margin == endless) {
        return area;
    }
    return {{std::max(area.first.x - margin, 0), std::max(area.first.y - margin, 0)},
            {std::min(area.last.x + margin, driven_.width() - 1),
             std::min(area.last.y + margin, driven_.height() - 1)}};
}

bool Reach::fire_more_triggers() {
    take_census();
    bool found = false;
    bool opened = false;
    for (std::size_t index = 0; index < fires_.size(); ++index) {
        const Trigger& trigger = script_->triggers[index];
        if (!fires_[index] && (trigger.sort == Trigger::Sort::wave || may_hold(trigger.when))) {
            fires_[index] = found = true;
            opened = foresee(trigger) || opened;
        }
    }
    if (opened) {
        survey();
    }
    return found;
}

bool Reach::foresee(const Trigger& trigger) {
    if (trigger.name) {
        cues_[index_of(*trigger.name)] = trigger.repeats ? endless : 1;
    }
    const auto open = [&](TileBlock tiles, const TerrainKind& laid) {
        for (const Tile tile : tiles) {
            opened_[tile] |= !laid.stops_tanks || laid.health > 0 ? 1 : 0;
            unwalled_[tile] |= laid.stops_shots ? 0 : 1;
            harmful_[tile] = laid.hurts() ? 1 : harmful_[tile];
        }
        return true;
    };
    const auto script = [&](Tag tag) { return census_[index_of(tag)].scripted = tag != Tag::none; };
    const auto renew = [&](const auto& placements) {
        for (const auto& placement : placements) {
            census_[index_of(placement.tag)].renewed |= trigger.repeats;
        }
    };
    const Overloaded effects{[&](const then::OpenGate& gate) {
                                 return open(gate.tiles, rules_.terrain[terrain_id(rules_, "floor")]);
                             },
                             [&](const then::Lay& lay) {
                                 return std::ranges::all_of(lay.patches, [&](const Patch& patch) {
                                     return open(patch.tiles, rules_.terrain[patch.terrain]);
                                 });
                             },
                             [&](const then::Bring& things) {
                                 brought_.push_back(&things);
                                 renew(things.tanks);
                                 renew(things.props);
                                 renew(things.pickups);
                                 return true; // it may bring a weapon
                             },
                             [&](const then::Move& move) {
                                 if (!script(move.tanks)) {
                                     starts_.push_back({move.to, move.to});
                                 }
                                 return true;
                             },
                             [&](const then::Destroy& destroy) { return script(destroy.things); },
                             [](const auto& /*other*/) { return false; }};
    bool opens = false;
    for (const Action& action : trigger.actions) {
        opens = std::visit(effects, action) || opens;
    }
    return opens;
}

void Reach::take_census() {
    for (Census& census : census_) {
        census = {.scripted = census.scripted, .renewed = census.renewed};
    }
    const auto note = [&](Tag tag, Fate fate, bool possible, bool from_the_start) -> Census& {
        Census& census = census_[index_of(tag)];
        census.possible[static_cast<std::size_t>(fate)] += possible ? 1 : 0;
        census.barred[static_cast<std::size_t>(fate)] |= from_the_start && !possible;
        return census;
    };
    for (const Script::Switch& plate : script_->switches) {
        ++note(plate.tag, Fate::pressed, can_press(plate.at), true).switches;
    }
    if (level_.triggers.empty()) {
        return; // gates ask after nothing else
    }
    immortal_ = 0;
    const auto count = [&](const std::vector<EnemyPlacement>& tanks, const std::vector<Placement>& props,
                           const std::vector<Placement>& pickups, bool from_the_start) {
        for (const EnemyPlacement& tank : tanks) {
            const bool mortal = tank.team != Team::enemy || can_hit(tank);
            Census& census = note(tank.tag, Fate::destroyed, mortal, from_the_start);
            ++census.tanks;
            ++census.bodies;
            census.drivers += tank.kind->speed > 0 ? 1 : 0;
            immortal_ += from_the_start && !mortal ? 1 : 0;
            last_phase_ =
                std::max(last_phase_, mortal ? static_cast<int>(phases_of(rules_, *tank.kind).size()) : 0);
        }
        for (const Placement& prop : props) { // enemies' shots break them too
            ++note(prop.tag, Fate::destroyed, true, from_the_start).bodies;
        }
        for (const Placement& pickup : pickups) {
            note(pickup.tag, Fate::taken, can_drive_to(pickup.at), from_the_start);
        }
    };
    count(level_.enemies, level_.props, level_.pickups, true);
    count(level_.allies, {}, {}, true);
    for (const then::Bring* things : brought_) {
        count(things->tanks, things->props, things->pickups, false);
    }
}

bool Reach::may_hold(const Condition& condition) const {
    return chances_of(condition, [this](const Condition& test) { return chances_of_test(test); }).holds;
}

Chances Reach::chances_of_test(const Condition& test) const {
    const auto fires = [&](Cue cue, int times = 1) { return cues_[index_of(cue)] >= times; };
    const auto* clock = test.as<when::After>();
    return {.holds =
                std::visit(Overloaded{[&](const when::After& after) { return fires(after.since); },
                                      [&](const when::Did& did) { return fires(did.since); },
                                      [&](const when::Fired& fired) { return fires(fired.cue, fired.count); },
                                      [&](const when::Enter& enter) {
                                          return enter.who == Tag::none ? can_enter(enter.area)
                                                                        : census_of(enter.who).bodies > 0;
                                      },
                                      [&](const when::Health& health) {
                                          return health.who == Tag::none || census_of(health.who).bodies > 0;
                                      },
                                      [&](const when::Left& left) { return immortal_ <= left.enemies; },
                                      [&](const when::Phase& phase) { return phase.number <= last_phase_; },
                                      [&](const when::Met& met) {
                                          const Census& census = census_of(met.tag);
                                          const auto fate = static_cast<std::size_t>(met.fate);
                                          const int possible = census.possible[fate];
                                          return possible > 0 &&
                                                 (met.count == 0 ? !census.barred[fate]
                                                                 : possible >= met.count || census.renewed);
                                      },
                                      [](const auto& /*group*/) { return true; }},
                           test.test),
            .fails = clock == nullptr || clock->since != Cue::start || clock->time > 0};
}

bool Reach::can_enter(TileBlock area) const {
    const Tile past = area.last + Tile{1, 1};
    return driven_before_[past] + driven_before_[area.first] >
           driven_before_[{past.x, area.first.y}] + driven_before_[{area.first.x, past.y}];
}

bool Reach::can_hit_any(bool marked_only) const {
    const auto is_target = [&](const EnemyPlacement& enemy) {
        return enemy.team == Team::enemy && (enemy.marked || !marked_only) && can_hit(enemy);
    };
    return std::ranges::any_of(level_.enemies, is_target) ||
           std::ranges::any_of(brought_, [&](const then::Bring* things) {
               return std::ranges::any_of(things->tanks, is_target);
           });
}

void Reach::find_exposed() {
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
    if (census_of(enemy.tag).scripted) {
        return true;
    }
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
    const auto is_open = [&](Tile tile) {
        const bool shunned =
            daring_ == Daring::safe_ground && opened_[tile] == 0 && rules_.terrain[ground_[tile]].hurts();
        return !shunned && lets_through(tile, &TerrainKind::stops_tanks);
    };
    for (const TileBlock& area : starts_) {
        for (const Tile tile : area) {
            start[tile] = area.count() == 1 || is_open(tile) ? 1 : 0;
        }
    }
    driven_ = spread(start, level_.player.speed > 0 ? any_range : 0, is_open,
                     [&](Tile tile, Tile step) { return sweeps_back(tile, step); });
    const float range = weapon_ranges().direct;
    shot_ = range < 0 ? nowhere
                      : spread(
                            driven_, range,
                            [&](Tile tile) { return lets_through(tile, &TerrainKind::stops_shots); });
    if (!level_.triggers.empty() || !level_.challenges.empty()) { // gates ask for neither
        find_exposed();
        driven_before_ = TileMap<int>(driven_.width() + 1, driven_.height() + 1);
        driven_.for_each_tile([&](Tile tile) {
            driven_before_[tile + Tile{1, 1}] = driven_[tile] + driven_before_[tile + Tile{1, 0}] +
                                                driven_before_[tile + Tile{0, 1}] - driven_before_[tile];
        });
    }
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
    for (const then::Bring* things : brought_) {
        loot(things->pickups, things->tanks);
    }
    if (player.rams()) {
        ranges.direct = std::max(ranges.direct, range_allowance);
    }
    // A chain of barrels carries a blast any distance.
    const auto explodes = [&](const Placement& prop) {
        return find_named(rules_.props, prop.kind)->blast.damage > 0;
    };
    const auto brings_barrels = [&](const then::Bring* things) {
        return std::ranges::any_of(things->props, explodes);
    };
    if (std::ranges::any_of(level_.props, explodes) || std::ranges::any_of(brought_, brings_barrels)) {
        ranges.direct = any_range;
        ranges.lobbed = ranges.lobbed < 0 ? ranges.lobbed : any_range;
    }
    return ranges;
}

bool Reach::lets_through(Tile tile, bool TerrainKind::* stops) const {
    const TerrainKind& kind = rules_.terrain[ground_[tile]];
    return !(kind.*stops) || kind.health > 0 || opened_[tile] != 0 ||
           (stops == &TerrainKind::stops_shots && unwalled_[tile] != 0);
}

bool Reach::sweeps_back(Tile tile, Tile step) const {
    const TerrainKind& ground = rules_.terrain[ground_[tile]];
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
