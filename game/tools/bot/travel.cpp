#include "tools/bot/travel.hpp"

#include "base/core/lowest.hpp"
#include "tools/bot/company.hpp"

#include <functional>

namespace ib::bot {
namespace {

constexpr Seconds shell_toll = 0.45F; // for each shell that a wall takes
constexpr Seconds missile_toll = 3;   // for a wall, with no cannon
constexpr Seconds door_toll = 3;      // for the wait at one that comes and goes
constexpr Seconds crate_toll = 0.5F;
constexpr Seconds barrel_toll = 1;
constexpr Seconds mine_toll = 1.5F;
constexpr Seconds hull_toll = 2;
constexpr Seconds friend_toll = 0.3F;
constexpr Seconds damage_toll = 6; // for each point of health that a tile would take
constexpr Seconds menace_toll = 0.3F;
constexpr float menace_range = 2.5F; // tiles beyond an armed hull
constexpr Seconds overrun = 2.5F;

void add_toll(TileMap<Seconds>& tolls, Vec2 centre, float radius, Seconds toll) {
    for (const Tile tile : tiles_near(centre, radius)) {
        if (tolls.contains(tile) && length_squared(centre_of(tile) - centre) <= radius * radius) {
            tolls[tile] += toll;
        }
    }
}

Seconds ground_toll(const Knowledge& known, const TerrainKind& ground) {
    const Seconds crossing = 1 / std::max(known.own_kind.speed, 1.0F);
    if (!ground.stops_tanks) {
        return crossing / std::clamp(ground.speed, 0.1F, 1.0F);
    }
    if (ground.health == 0) {
        return never;
    }
    return crossing +
           (known.cannon() != nullptr ? shell_toll * static_cast<float>(ground.health) : missile_toll);
}

float step_length(Tile step) {
    return step.x != 0 && step.y != 0 ? 1.4142135F : 1;
}

/// How many times as long it takes to drive that way over a tile, for being carried.
float slowing(const Knowledge& known, Tile tile, Vec2 way) {
    const TerrainKind& ground = known.terrain.at(tile);
    const float speed = std::max(known.own_kind.speed * ground.speed, 0.1F);
    return speed / std::max(speed + dot(ground.flow.carried(), way), speed / 20);
}

} // namespace

void survey_tolls(const Knowledge& known, TileMap<Seconds>& tolls) {
    if (tolls.width() == 0) {
        tolls = TileMap<Seconds>(known.terrain.width(), known.terrain.height());
    }
    tolls.for_each_tile([&](Tile tile) {
        tolls[tile] = ground_toll(known, known.terrain.at(tile)) +
                      damage_toll * static_cast<float>(known.damage_at(tile));
        if (known.shuttings[tile] == door_habit) {
            tolls[tile] = std::min(tolls[tile], door_toll);
        }
    });
    const float girth = known.self.radius;
    for (const Obstruction& thing : known.clutter) {
        const Seconds toll = thing.blast_radius > 0 ? barrel_toll : crate_toll;
        const Seconds unbreakable = thing.is_friend ? friend_toll : 10 * hull_toll;
        add_toll(tolls, thing.position, thing.radius + girth, thing.breaks ? toll : unbreakable);
    }
    for (const PickupState& pickup : known.pickups) {
        if (is_left_to_a_friend(known, pickup)) {
            add_toll(tolls, pickup.position, girth, hull_toll);
        }
    }
    if (const std::optional<Vec2> exit = exit_to_keep_off(known)) {
        add_toll(tolls, *exit, girth + 1, 10 * hull_toll);
    }
    for (const MineState& mine : known.mines) {
        add_toll(tolls, mine.position, mine.trigger_radius + 2 * girth, mine_toll);
    }
    for (const Foe& foe : known.foes) {
        add_toll(tolls, foe.position, foe.radius + girth, hull_toll);
        if (foe.reach() > 0) {
            add_toll(tolls, foe.position, foe.radius + menace_range, menace_toll * known.skill.caution);
        }
    }
}

void Travel::spread(const Knowledge& known, const TileMap<Seconds>& tolls, Tile origin,
                    std::optional<Tile> until) {
    known_ = &known;
    outbound_ = !until && origin == tile_at(known.self.position);
    tolls_ = &tolls;
    if (costs_.width() == 0) {
        costs_ = tolls;
    }
    costs_.for_each_tile([&](Tile tile) { costs_[tile] = never; });
    reached_.clear();
    open_.clear();
    const auto offer = [&](Tile tile, Seconds cost) {
        costs_[tile] = cost;
        open_.emplace_back(cost, tile.y * tolls.width() + tile.x);
        std::push_heap(open_.begin(), open_.end(), std::greater{});
    };
    offer(origin, 0);
    while (!open_.empty() && (!until || open_.front().first < cost(*until) + overrun)) {
        std::pop_heap(open_.begin(), open_.end(), std::greater{});
        const auto [so_far, index] = open_.back();
        open_.pop_back();
        const Tile tile{index % tolls.width(), index / tolls.width()};
        if (so_far > costs_[tile]) {
            continue;
        }
        reached_.push_back(tile);
        for (const Tile step : nav::steps) {
            const Tile next = tile + step;
            if (tolls.contains(next) && costs_[next] > so_far) {
                const Seconds total = so_far + step_cost(tile, step);
                if (total < costs_[next] && can_step(tile, step)) {
                    offer(next, total);
                }
            }
        }
    }
}

Seconds Travel::step_cost(Tile from, Tile step) const {
    const auto toll = [&](Tile tile) {
        const bool still = !known_->terrain.lively();
        return (*tolls_)[tile] *
               (still ? 1 : slowing(*known_, tile, normalized(corner_of(outbound_ ? step : Tile{} - step))));
    };
    return step_length(step) * (toll(from) + toll(from + step)) / 2;
}

/// A diagonal brushes the tiles to each side, so those must be no worse than its ends.
bool Travel::can_step(Tile from, Tile step) const {
    const TileMap<Seconds>& tolls = *tolls_;
    if (step.x == 0 || step.y == 0) {
        return true;
    }
    const Seconds easiest = std::min(tolls[from], tolls[from + step]);
    const Seconds hardest = std::max(
        {tolls[from + Tile{step.x, 0}], tolls[from + Tile{0, step.y}], tolls[from], tolls[from + step]});
    return hardest < easiest + shell_toll && easiest < 2 * shell_toll;
}

Seconds Travel::cost_at(Vec2 point) const {
    const Tile tile = tile_at(point);
    if (cost(tile) == never) {
        return never;
    }
    const Tile next = towards_origin(tile);
    if (next == tile) {
        return distance(point, centre_of(tile)) * (*tolls_)[tile];
    }
    // The pace is that of the step, so that the cost falls steadily all along it.
    const float pace = (cost(tile) - cost(next)) / step_length(next - tile);
    return cost(next) + distance(point, centre_of(next)) * pace;
}

Tile Travel::towards_origin(Tile tile) const {
    Lowest<Tile> best{tile};
    for (const Tile step : nav::steps) {
        const Tile next = tile + step;
        if (cost(tile) != never && cost(next) < cost(tile) && can_step(tile, step)) {
            best.offer(next, cost(next) + step_cost(next, tile - next));
        }
    }
    return best.thing;
}

} // namespace ib::bot
