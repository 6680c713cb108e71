#pragma once

#include "rules/sim/world.hpp"
#include "rules/survival/combo.hpp"
#include "rules/survival/plan.hpp"

namespace ib::survival {

/// Keeps a run's score.
class Scorer {
public:
    explicit Scorer(const Plan& plan)
        : plan_(plan), combo_(plan.score.combo_time, plan.score.most_multiplier) {}

    /// Call once a tick, before any other award: it scores that tick's events. The combo cools only while
    /// there is a target.
    void watch(const sim::World& world);
    void forget_awards() { awards_.clear(); }
    void begin_wave() { flawless_ = true; }
    void clear_wave(int wave, Vec2 at);
    void award(Feat feat, Vec2 at, std::int64_t points, int multiplier = 1);
    void lengthen_combo(Seconds extra) { combo_.set_step_time(plan_.score.combo_time + extra); }

    /// With no upgrades and no offer.
    Standing standing() const;

private:
    const Plan& plan_;
    Combo combo_;
    int score_ = 0;
    int kills_ = 0;
    int best_multiplier_ = 1;
    bool flawless_ = true;
    std::vector<Award> awards_;
};

/// An enemy, or a part of one, has been destroyed, or a boss has lost a phase.
bool is_kill(const Event& event);

} // namespace ib::survival
