#pragma once

#include "tools/bot/knowledge.hpp"

#include <limits>

namespace ib::bot {

inline constexpr Seconds never = std::numeric_limits<Seconds>::infinity();

/// Fills `tolls` with what it costs to cross each tile. Unlike an enemy's routes, the bot's go through
/// bricks, at the price of shooting them, and give mines and enemies a wide berth.
void survey_tolls(const Knowledge& known, TileMap<Seconds>& tolls);

/// The cost of the cheapest way between one tile and each of the others.
class Travel {
public:
    /// From the bot's own tile the ways lead out, and to any other origin they lead in, which matters on
    /// belts. With `until`, it stops a little beyond that tile. `known` and `tolls` must outlive it.
    void spread(const Knowledge& known, const TileMap<Seconds>& tolls, Tile origin,
                std::optional<Tile> until = std::nullopt);

    Seconds cost(Tile tile) const { return costs_.value_or(tile, never); }
    /// The same for any point, with no steps between one tile and the next.
    Seconds cost_at(Vec2 point) const;
    /// The origin, and any tile out of reach, gives itself.
    Tile towards_origin(Tile tile) const;
    /// Cheapest first.
    const std::vector<Tile>& reached() const { return reached_; }

private:
    bool can_step(Tile from, Tile step) const;
    /// Of a step away from the origin, whichever way it is driven.
    Seconds step_cost(Tile from, Tile step) const;

    const Knowledge* known_ = nullptr;
    bool outbound_ = false;
    const TileMap<Seconds>* tolls_ = nullptr;
    TileMap<Seconds> costs_;
    std::vector<Tile> reached_;
    std::vector<std::pair<Seconds, int>> open_;
};

} // namespace ib::bot
