#include "rules/survival/arena.hpp"

#include "base/core/lowest.hpp"
#include "content/kinds/rules.hpp"
#include "rules/nav/grid.hpp"
#include "rules/survival/seeds.hpp"

#include <functional>
#include <limits>

namespace ib::survival {
namespace {

constexpr int tries_for_a_layer = 40;
/// Open tiles between one motif's walls and another's: room for a heavy tank.
constexpr int lane = 2;

enum class Symmetry : std::uint8_t { half_turn, both_ways, left_right };
constexpr std::array symmetries{Symmetry::half_turn, Symmetry::half_turn, Symmetry::both_ways,
                                Symmetry::both_ways, Symmetry::left_right};

struct Stroke {
    Tile tile;
    char letter = 0;
};
using Stamp = std::vector<Stroke>;

/// Lays motifs on the ground inside the outer wall, and keeps only those that leave it connected.
class Builder {
public:
    Builder(const ArenaPlan& plan, const Rules& rules, Random random)
        : plan_(plan), rules_(rules), random_(random), floor_(find_named(rules.terrain, "floor")->letter),
          ground_(plan.width - 2, plan.height - 2, floor_), symmetry_(pick(random_, symmetries)) {}

    void add(const Layer& layer) {
        if (!random_.chance(layer.chance)) {
            return;
        }
        for (int attempt = 0; attempt < tries_for_a_layer; ++attempt) {
            if (try_stamp(placed(pick(random_, layer.motifs), layer.region), layer.region)) {
                return;
            }
        }
    }

    void furnish(Level& level) const {
        constexpr Tile inset{1, 1};
        level.terrain = {plan_.width, plan_.height, terrain_id(rules_, "steel")};
        ground_.for_each_tile([&](Tile tile) {
            level.terrain[tile + inset] = terrain_id(rules_, terrain_of(ground_[tile]).name);
            const auto prop = std::ranges::find(rules_.props, ground_[tile], &PropKind::letter);
            if (prop != rules_.props.end()) {
                level.props.push_back({prop->name, tile + inset});
            }
        });
        level.start = start() + inset;
    }

private:
    /// A prop stands on floor.
    const TerrainKind& terrain_of(char letter) const {
        const auto found = std::ranges::find(rules_.terrain, letter, &TerrainKind::letter);
        return found != rules_.terrain.end() ? *found : *find_named(rules_.terrain, "floor");
    }

    bool is_solid(char letter) const { return terrain_of(letter).stops_tanks || terrain_of(letter).hurts(); }

    /// The letter of the same belt, current or fan, with its way turned. Any other is kept.
    char turned(char letter, const std::function<Tile(Tile)>& turn) const {
        const TerrainKind& kind = terrain_of(letter);
        const auto twin = std::ranges::find_if(rules_.terrain, [&](const TerrainKind& other) {
            return other.look == kind.look && step_of(other.flow.towards) == turn(step_of(kind.flow.towards));
        });
        const bool flows = kind.flow.carry > 0 || kind.flow.wind > 0;
        return flows && twin != rules_.terrain.end() ? twin->letter : letter;
    }

    Motif transposed(const Motif& motif) const {
        const auto swapped = [](Tile tile) { return Tile{tile.y, tile.x}; };
        Motif result(motif.height(), motif.width());
        motif.for_each_tile([&](Tile tile) { result[swapped(tile)] = turned(motif[tile], swapped); });
        return result;
    }

    Stroke mirrored(Stroke stroke, bool across, bool down) const {
        const auto flipped = [&](Tile step) {
            return Tile{across ? -step.x : step.x, down ? -step.y : step.y};
        };
        const Tile corner{across ? ground_.width() - 1 : 0, down ? ground_.height() - 1 : 0};
        return {corner + flipped(stroke.tile), turned(stroke.letter, flipped)};
    }

    /// The motif in a random place that suits its region, with its mirror images.
    Stamp placed(Motif motif, Region region) {
        const bool on_its_side =
            region != Region::centre && random_.chance(region == Region::corner ? 0.2F : 0.4F);
        if (on_its_side) {
            motif = transposed(motif);
        }
        const Tile spare{ground_.width() - motif.width(), ground_.height() - motif.height()};
        const auto along = [&](int room, int margin) {
            return margin + random_.below(std::max(1, room - 2 * margin + 1));
        };
        Tile origin;
        if (region == Region::centre) {
            origin = {spare.x / 2, spare.y / 2};
        } else if (region == Region::edge) {
            origin = on_its_side ? Tile{0, along(spare.y, lane + 1)} : Tile{along(spare.x, lane + 1), 0};
        } else if (region != Region::corner) {
            const int margin = region == Region::field ? lane : 0;
            origin = {along(spare.x, margin), along(spare.y, margin)};
        }
        const bool across = random_.chance(0.5F);
        const bool down = random_.chance(0.5F);

        Stamp stamp;
        motif.for_each_tile([&](Tile tile) {
            if (motif[tile] != floor_) {
                add_with_images(stamp, mirrored({origin + tile, motif[tile]}, across, down), region);
            }
        });
        return stamp;
    }

    void add_with_images(Stamp& stamp, Stroke stroke, Region region) const {
        stamp.push_back(stroke);
        if (region == Region::centre) {
            return;
        }
        stamp.push_back(mirrored(stroke, true, symmetry_ == Symmetry::half_turn));
        if (symmetry_ == Symmetry::both_ways) {
            stamp.push_back(mirrored(stroke, false, true));
            stamp.push_back(mirrored(stroke, true, true));
        }
    }

    bool is_near_a_wall(Tile tile) const {
        for (const Tile near : tiles_round(tile, lane)) {
            const char letter = ground_.value_or(near, floor_);
            if (letter != floor_ && is_solid(letter)) {
                return true;
            }
        }
        return false;
    }

    bool try_stamp(const Stamp& stamp, Region region) {
        Motif trial = ground_;
        std::size_t hidden = 0;
        for (const auto& [tile, letter] : stamp) {
            if (!ground_.contains(tile)) {
                return false;
            }
            if (region == Region::ground && ground_[tile] != floor_) {
                ++hidden;
            } else if (trial[tile] != floor_ || (is_solid(letter) && is_near_a_wall(tile))) {
                return false;
            } else {
                trial[tile] = letter;
            }
        }
        if (4 * hidden > stamp.size() || !is_playable(trial)) {
            return false;
        }
        ground_ = std::move(trial);
        return true;
    }

    bool is_playable(const Motif& ground) const {
        TileMap<std::uint8_t> costs(ground.width(), ground.height());
        float open = 0;
        ground.for_each_tile([&](Tile tile) {
            costs[tile] = is_solid(ground[tile]) ? 0 : 1;
            open += static_cast<float>(costs[tile]);
        });
        if (open < (1 - plan_.most_cover) * static_cast<float>(ground.width() * ground.height())) {
            return false;
        }
        const nav::Grid grid(std::move(costs));
        for (int size = 1; size <= plan_.widest_hull; ++size) {
            if (!is_one_region(grid, size)) {
                return false;
            }
        }
        return tiles_driven(grid, plan_.widest_hull) >= plan_.widest_hull_reach * open;
    }

    static bool is_one_region(const nav::Grid& grid, int size) {
        const std::optional<Tile> first = grid.nearest_fit({}, size, std::max(grid.width(), grid.height()));
        bool joined = first.has_value();
        grid.cells(size).for_each_tile([&](Tile tile) {
            joined = joined && (!grid.fits(tile, size) || grid.connected(*first, tile, size));
        });
        return joined;
    }

    /// How many tiles lie under some place where that hull fits.
    static float tiles_driven(const nav::Grid& grid, int size) {
        float count = 0;
        grid.cells(size).for_each_tile([&](Tile tile) {
            bool under = false;
            for (const Tile offset : tiles_under({}, size)) {
                under = under || grid.fits(tile - offset, size);
            }
            count += under ? 1 : 0;
        });
        return count;
    }

    /// Bare floor near the middle, and for choice with nothing beside it.
    Tile start() const {
        constexpr float crowding = 10;
        const Vec2 middle = corner_of({ground_.width(), ground_.height() + 1}) / 2;
        Lowest<Tile> best;
        ground_.for_each_tile([&](Tile tile) {
            float fault = distance(centre_of(tile), middle);
            for (const Tile step : nav::steps) {
                fault += ground_.value_or(tile + step, 0) == floor_ ? 0 : crowding;
            }
            if (ground_[tile] == floor_) {
                best.offer(tile, fault);
            }
        });
        return best.thing;
    }

    const ArenaPlan& plan_;
    const Rules& rules_;
    Random random_;
    char floor_;
    Motif ground_;
    Symmetry symmetry_;
};

} // namespace

Level make_arena(const ArenaPlan& plan, const Rules& rules, std::uint64_t seed) {
    Random random = stream_for(seed, Draw::arena);
    Level level{.name = "Survival", .world = pick(random, plan.worlds), .player = rules.player};
    Builder builder(plan, rules, random.fork());
    for (const Layer& layer : plan.layers) {
        if (layer.worlds.empty() || std::ranges::find(layer.worlds, level.world) != layer.worlds.end()) {
            builder.add(layer);
        }
    }
    builder.furnish(level);
    return level;
}

} // namespace ib::survival
