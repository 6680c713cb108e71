#include "rules/ai/driving/neighbours.hpp"

namespace ib::ai {

Neighbours::Neighbours(const sim::World& world, Team team)
    : team_(team),
      heads_(world.terrain.width() / block_side + 1, world.terrain.height() / block_side + 1, none) {}

void Neighbours::update(const sim::World& world) {
    for (const Entry& entry : entries_) {
        heads_[block_at(entry.position)] = none;
    }
    entries_.clear();
    largest_radius_ = 0;
    for (std::size_t index = 0; index < world.tanks.size(); ++index) {
        const sim::Tank& tank = world.tanks[index];
        if (tank.team == team_ && tank.mobile() && tank.has_mind()) {
            const Tile block = block_at(tank.position);
            entries_.push_back({index, tank.position, tank.radius(), heads_[block]});
            heads_[block] = static_cast<int>(entries_.size()) - 1;
            largest_radius_ = std::max(largest_radius_, tank.radius());
        }
    }
}

} // namespace ib::ai
