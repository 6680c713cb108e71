#pragma once

#include "rules/nav/search.hpp"
#include "rules/sim/world.hpp"

#include <array>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ib::ai {

/// The ways across the battlefield, for all minds: the terrain's grid with the tanks that can never move
/// added as walls, and the searches over it. A path that it returns lasts until the next is asked for.
class Pathfinder {
public:
    explicit Pathfinder(const sim::World& world);

    /// Catches up with fallen walls and fixed tanks, and renews the tick's budget.
    void update(const sim::World& world);

    /// Takes a tank that plugs the way to `target` for a wall, for as long as the target sits still.
    void wall_off(const sim::World& world, const sim::Tank& plug, const sim::Tank& target);

    /// Lays these costs over the ground's, in place of the last that it was given. A wall stays a wall.
    void overlay(const sim::World& world, std::map<Tile, std::uint8_t> costs);

    const nav::Grid& grid() const { return grid_; }
    /// The tile that a hull at `position` sets off from.
    std::optional<Tile> start_tile(Vec2 position, int size) const {
        return grid_.nearest_fit(position, size, 1);
    }

    /// True once this tick's own searches have expanded as many tiles as they may.
    bool busy() const { return budget_ <= 0; }
    /// By a search of its own. Empty if there is no way.
    std::span<const Tile> path(Tile from, Tile to, int size);
    /// The first stretch of the way to a tank, from the one search that all its chasers share.
    std::span<const Tile> path_to(const sim::World& world, const sim::Tank& target, Tile from, int size);

private:
    struct Chase {
        nav::Search search;
        std::optional<Tile> origin;
        Ticks begun = 0;
        int revision = 0;
    };
    struct Fixture {
        Id id = Id::none;
        const TankKind* kind = nullptr;
        Tile corner;
        Id target = Id::none; ///< for one that could move, but plugs the way to this tank...
        Vec2 target_at;       ///< ...while it stays here
    };

    void stand(const sim::World& world, const Fixture& fixture, bool present);

    nav::Grid grid_;
    std::size_t changes_seen_ = 0;
    Id newest_seen_ = Id::none;
    std::vector<Fixture> fixtures_;

    std::map<Tile, std::uint8_t> overlay_;
    nav::Search search_;
    /// By target, and by hull size.
    std::map<Id, std::array<Chase, nav::largest_hull>> chases_;
    std::vector<Tile> path_;
    int budget_ = 0;
};

} // namespace ib::ai
