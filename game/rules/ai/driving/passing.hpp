#pragma once

#include "rules/ai/crew.hpp"
#include "rules/ai/driving/neighbours.hpp"

#include <optional>
#include <span>

namespace ib::ai {

/// Tiles left between hulls.
inline constexpr float berth = 0.12F;

/// One crew, and the friends around it. `minds` is parallel to the world's tanks.
struct Traffic {
    Crew& crew;
    const Neighbours& neighbours;
    std::span<Mind> minds;

    Crew crew_of(std::size_t index) const {
        return {crew.world, crew.world.tanks[index], minds[index], crew.roads};
    }
};

struct Blocker {
    std::size_t index = 0; ///< in the world's tanks
    float run = 0;         ///< tiles before the hulls touch
};

/// Keeps in `first` whichever tank is met sooner, driving that way for up to `reach` tiles.
void keep_sooner(const Traffic& traffic, Vec2 way, std::size_t index, float reach,
                 std::optional<Blocker>& first);

/// From the worst to the best.
enum class Passing : std::uint8_t { walled, crowded, possible };

/// Looks for a way round a friend, and swerves if there is one. `last_side` is 1 for right, -1 for left or 0.
Passing go_round(const Traffic& traffic, Blocker blocker, float last_side);

} // namespace ib::ai
