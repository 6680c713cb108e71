#pragma once

#include "rules/ai/mind.hpp"
#include "rules/ai/pathfinder.hpp"
#include "rules/sim/world.hpp"

namespace ib::ai {

/// It has lately fired something.
inline bool is_reloading(const sim::Tank& tank) {
    return tank.gun.reloading > 0 || tank.launcher.reloading > 0 || tank.special.reloading > 0;
}

/// One tank, its mind and what it can consult, for the length of one tick.
struct Agent {
    const sim::World& world;
    const sim::Tank& tank;
    Mind& mind;
    Pathfinder& paths;

    const MindTraits& traits() const { return tank.kind->mind; }
    const MindTuning& tuning() const { return world.rules.minds; }
    const nav::Grid& grid() const { return paths.grid(); }
    nav::Hull hull() const { return {tank.radius(), tank.kind->size()}; }

    /// Whether the repairs that keep minds from freezing apply. Older replays were played without them.
    bool thawed() const { return world.rules_at_least(2); }

    Ticks now() const { return world.tick; }
    bool elapsed(Ticks since, Seconds time) const { return now() - since >= to_ticks(time); }

    bool mobile() const { return tank.mobile(); }
    bool rams() const { return mobile() && tank.kind->rams(); }
    /// Its gun, or else its launcher. Null if it has neither.
    const Weapon* main_weapon() const {
        return tank.gun.weapon != nullptr ? tank.gun.weapon : tank.launcher.weapon;
    }
    /// An ally that keeps to its route whatever happens, and waits for the players.
    bool is_escorted() const {
        return tank.is_ally() &&
               (tank.marked() || (!traits().loops_route && !tank.placement->patrol.empty()));
    }

    bool wounded() const {
        return static_cast<float>(tank.health) <= tuning().low_health * static_cast<float>(tank.max_health);
    }
    bool reckless() const { return traits().wounded == WhenHurt::charge && wounded(); }
    /// It has noticed its target, but not yet had time to do anything about it.
    bool startled() const { return !elapsed(mind.senses.noticed_at, world.difficulty.reaction); }
    float stop_range() const { return traits().stop_range(); }
    /// It fights from the outer half of its range.
    bool stands_off() const { return traits().stop_share > 0.5F; }

    /// It has wasted so long on a still target that it finds a sure shot and aims true, until a blow lands.
    bool presses_in() const { return mind.stalemate.pressing(); }
    /// It only closes in and shoots: it does not back away, escort, circle or flank.
    bool single_minded() const { return now() < mind.stalemate.single_minded_until; }
    void keep_single_minded(Ticks time) {
        mind.stalemate.single_minded_until = std::max(mind.stalemate.single_minded_until, now() + time);
    }

    /// Its quarry. A player who has just fallen remains so until the next thought.
    const sim::Tank& target() const {
        const sim::Tank* player = world.find_player(mind.senses.target);
        const sim::Tank* chosen = player != nullptr ? player : world.living_tank(mind.senses.target);
        return chosen != nullptr ? *chosen : world.first_living_player();
    }

    /// Which third of the way in from `attack_range` it is on.
    const RangeBand& band() const {
        const float third = (traits().attack_range - stop_range()) / 3;
        const float to_go = mind.senses.range - stop_range();
        return to_go > 2 * third ? tuning().far_band
               : to_go > third   ? tuning().middle_band
                                 : tuning().near_band;
    }
};

} // namespace ib::ai
