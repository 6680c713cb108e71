#pragma once

#include "base/core/random.hpp"
#include "base/protocol/command.hpp"
#include "tools/bot/marks.hpp"
#include "tools/bot/skill.hpp"

namespace ib::bot {

/// A hand that follows a moving mark well, takes a moment to reach a new one, and is never quite steady.
class Mouse {
public:
    explicit Mouse(Random random) : random_(random) {}

    /// Moves on by one tick, and returns the heading that the turret gets.
    Degrees follow(const Skill& skill, Degrees wanted);

    /// Where the bot believes that it is pointing: it does not know of its own unsteadiness.
    Degrees believed() const { return wanted_ + lag_; }
    bool settled() const;

private:
    Random random_;
    Degrees wanted_ = 0;
    Degrees lag_ = 0;
    Degrees wander_ = 0;
    Degrees wander_goal_ = 0;
    Ticks until_next_wander_ = 0;
};

/// The hand on the mouse: it shares the turret between cannon and missiles, and works the lock.
class Gunner {
public:
    explicit Gunner(Random random) : mouse_(random) {}

    void shoot(const Knowledge& known, const Task& errand, Command& command);

    /// The foes that its missiles are about to finish.
    const std::vector<Id>& doomed() const { return doomed_; }

private:
    /// A missile that is being lined up.
    struct Plan {
        Id target = Id::none;
        Launch launch;
        Ticks deadline = 0;

        Id lock() const { return launch.relay != Id::none ? launch.relay : target; }
    };
    /// Damage that is on its way.
    struct ShotInFlight {
        Id target = Id::none;
        int damage = 0;
        Ticks seen_by = 0;
    };

    void count_shots_in_flight(const Knowledge& known);
    void plan_missile(const Knowledge& known, const Task& errand);
    void work_lock(const Knowledge& known, Command& command);
    void line_up_missile(const Knowledge& known, const Foe& target, Command& command);
    void lay_cannon(const Knowledge& known, const Task& errand, Command& command);
    void search_by_light(const Knowledge& known, Vec2 ahead, Command& command);
    void point_at(const Knowledge& known, Degrees heading, float range, Command& command);

    Mouse mouse_;
    std::optional<CannonMark> mark_;
    std::optional<Plan> plan_;
    std::vector<ShotInFlight> in_flight_;
    std::vector<Id> doomed_;
    std::size_t turn_ = 0; ///< which of the other foes gets the next look
    Ticks until_next_glance_ = 0;
    Ticks until_next_plan_ = 0;
    Ticks until_next_press_ = 0;
};

} // namespace ib::bot
