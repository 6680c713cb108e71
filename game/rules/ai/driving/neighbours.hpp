#pragma once

#include "rules/sim/world.hpp"

#include <vector>

namespace ib::ai {

/// Which of one side's mobile tanks, players aside, are near a point, by their places in the world's list.
class Neighbours {
public:
    Neighbours(const sim::World& world, Team team);

    void update(const sim::World& world);

    /// Calls `visit(index)` for every tank whose hull is within `reach` of `point`.
    template <class Visit>
    void for_each_near(Vec2 point, float reach, Visit visit) const {
        const Vec2 margin{reach + largest_radius_, reach + largest_radius_};
        const Tile first = block_at(point - margin);
        const Tile last = block_at(point + margin);
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (int link = heads_[{x, y}]; link != none; link = entries_[link].next) {
                    const Entry& entry = entries_[link];
                    if (length_squared(entry.position - point) <
                        (reach + entry.radius) * (reach + entry.radius)) {
                        visit(entry.tank);
                    }
                }
            }
        }
    }

private:
    static constexpr int none = -1;
    static constexpr int block_side = 2; // tiles

    struct Entry {
        std::size_t tank = 0;
        Vec2 position;
        float radius = 0;
        int next = none;
    };

    Tile block_at(Vec2 point) const {
        return {std::clamp(static_cast<int>(point.x) / block_side, 0, heads_.width() - 1),
                std::clamp(static_cast<int>(point.y) / block_side, 0, heads_.height() - 1)};
    }

    Team team_;
    TileMap<int> heads_;
    std::vector<Entry> entries_;
    float largest_radius_ = 0;
};

} // namespace ib::ai
