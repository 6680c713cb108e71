#pragma once

#include "rules/sim/world.hpp"

#include <bitset>
#include <optional>

namespace ib::client {

/// A shot that would be a bend if it were launched now.
struct FoundBend {
    Id target = Id::none;
    Degrees offset = 0; ///< of the turret, from the straight line to the target
    Vec2 aim;
    Arc arc;
};

/// The flight of the player's next missile, if it would be a bend onto `target` with the turret at `heading`.
std::optional<Arc> bend_along(const sim::World& world, const sim::Tank& player, Id target, Degrees heading);

/// Looks for the bend that most forgives bad aim. It tries a fan of headings on each hidden enemy in turn,
/// a few at each look, and stays with what it has found for as long as that works.
class BendFinder {
public:
    /// Costs at most four flights.
    void look(const sim::World& world, const sim::Tank& player);

    const std::optional<FoundBend>& found() const { return found_; }

private:
    static constexpr int fan_size = 27;
    static constexpr Degrees fan_step = 10;

    static Degrees offset_of(float ray) { return (ray - (fan_size - 1) / 2.0F) * fan_step; }
    void try_next_ray(const sim::World& world, const sim::Tank& player);
    std::optional<Degrees> middle_of_best_run() const;

    // The fan in hand.
    Id trying_ = Id::none;
    int ray_ = 0;
    std::bitset<fan_size> bends_;

    // What the fans have chosen.
    Id target_ = Id::none;
    Degrees offset_ = 0;
    std::optional<FoundBend> found_;
};

} // namespace ib::client
