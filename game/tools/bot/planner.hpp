#pragma once

#include "base/core/random.hpp"
#include "tools/bot/posts.hpp"

#include <set>

namespace ib::bot {

/// What the bot is about.
struct Task {
    Tile destination;
    Seconds cost = never;
    Id quarry = Id::none;         ///< the foe that it is going there to shoot...
    std::optional<Vec2> plate;    ///< ...or the switch
    std::optional<Vec2> obstacle; ///< a wall, prop or mine on the way, which it must shoot first
};

/// A few times a second, prices everything that the bot could go and do, and picks the cheapest.
class Planner {
public:
    explicit Planner(Random random) : random_(random) {}

    /// It need not wait to see `doomed` foes die.
    void think(const Knowledge& known, const std::vector<Id>& doomed);

    const Task& errand() const { return errand_; }
    /// Spreads from the errand's destination.
    const Travel& way() const { return way_; }

private:
    void consider(Task errand);
    void consider_markers(const Knowledge& known);
    void consider_the_way_out(const Knowledge& known, const Task& former);
    void consider_escorting(const Knowledge& known);
    void consider_fights(const Knowledge& known, const Task& former, const std::vector<Id>& doomed);
    void consider_pickups(const Knowledge& known);
    void consider_switches(const Knowledge& known);
    void consider_following(const Knowledge& known, const Task& former);
    void consider_rescues(const Knowledge& known);
    void consider_the_objective(const Knowledge& known, const Task& former);
    Tile place_to_wait(const Knowledge& known, const Task& former);
    std::optional<Vec2> first_obstacle(const Knowledge& known) const;

    Random random_;
    Task errand_;
    Ticks until_next_thought_ = 0;
    Ticks last_shunning_ = 0;
    float circling_ = 1;     ///< the way round its quarry: 1 or -1
    std::set<Tile> visited_; ///< markers
    TileMap<Seconds> tolls_;
    Travel from_here_;
    Travel way_;
    Posts posts_;
};

} // namespace ib::bot
