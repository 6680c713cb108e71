#pragma once

#include "rules/match/match.hpp"
#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"

namespace ib::test {

std::shared_ptr<const Rules> survival_rules();
std::string shipped_plan_text();
/// The game's own `survival.toml`. A copy, free to change.
survival::Plan shipped_plan();
/// The same with a bare arena, no pick-ups, and one harmless drone in every wave.
survival::Plan drill_plan();

/// A survival run on normal.
class SurvivalRun {
public:
    explicit SurvivalRun(survival::Plan plan, std::uint64_t seed = 1, Assists assists = {},
                         std::size_t seats = 1);

    /// The other seats do nothing.
    void tick(const Command& command = {}, Seat seat = 0);
    /// True as soon as `done` is, and false if it is not within `limit`.
    bool run_until(const std::function<bool()>& done, Seconds limit);
    /// Fires on the first enemy.
    Command attack() const;
    /// Attacks until there is an offer. False if none comes.
    bool clear_wave();

    const sim::World& world() const { return match.world(); }
    const sim::Tank& player(Seat seat = 0) const { return world().players()[seat]; }
    Standing standing() const { return *match.frame().standing; }
    int wave() const { return match.frame().objective.wave; }

    std::shared_ptr<const survival::Plan> plan;
    match::Match match;
};

} // namespace ib::test
