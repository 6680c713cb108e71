#pragma once

#include "base/core/ticks.hpp"
#include "rules/sim/world.hpp"
#include "rules/survival/plan.hpp"

#include <algorithm>

namespace ib::survival {

/// The score's multiplier. Each kill adds a step, and the steps run out one by one: the first in
/// `step_time`, the second twice as fast, and so on. So it settles where the pace of killing puts it.
class Combo {
public:
    Combo(Seconds step_time, int most) : step_(to_ticks(step_time)), most_(most) {}

    int multiplier() const { return 1 + (left_ + step_ - 1) / step_; }
    /// What is left of the top step, from 1 down to 0.
    float meter() const {
        return left_ == 0 ? 0 : static_cast<float>((left_ - 1) % step_ + 1) / static_cast<float>(step_);
    }

    void kill() { left_ = std::min(left_ + step_, (most_ - 1) * step_); }
    void hurt() { left_ /= 2; }
    /// One tick.
    void cool() { left_ = std::max(0, left_ - (multiplier() - 1)); }
    /// Keeps the multiplier as it is, and refills its meter.
    void set_step_time(Seconds step_time) {
        left_ = (multiplier() - 1) * to_ticks(step_time);
        step_ = to_ticks(step_time);
    }

private:
    Ticks step_;
    int most_;
    Ticks left_ = 0; ///< of all its steps
};

/// Keeps a run's score.
class Scorer {
public:
    explicit Scorer(const Plan& plan)
        : plan_(plan), combo_(plan.score.combo_time, plan.score.most_multiplier) {}

    /// Call once a tick, before any other award: it scores that tick's events. The combo cools only while
    /// there is a target.
    void watch(const sim::World& world);
    void forget_awards() { standing_.awards.clear(); }
    void begin_wave() { flawless_ = true; }
    void clear_wave(int wave, Vec2 at);
    void award(AwardReason reason, Vec2 at, std::int64_t points, int multiplier = 1);
    void lengthen_combo(Seconds extra) { combo_.set_step_time(plan_.score.combo_time + extra); }

    /// With no upgrades and no offer.
    Standing standing() const;

private:
    const Plan& plan_;
    Combo combo_;
    Standing standing_; ///< but for what the combo knows
    bool flawless_ = true;
};

/// An enemy, or a part of one, has been destroyed, or a boss has lost a phase.
bool is_kill(const Event& event);

} // namespace ib::survival
