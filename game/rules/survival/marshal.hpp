#pragma once

#include "rules/match/referee.hpp"
#include "rules/survival/field.hpp"
#include "rules/survival/garage.hpp"
#include "rules/survival/scorer.hpp"

#include <deque>

namespace ib::survival {

/// The referee of a run: wave, breather, choice of upgrade, and the next wave, until the player falls.
class Marshal final : public match::Referee {
public:
    /// `difficulty` is that of the first wave.
    Marshal(std::shared_ptr<const Plan> plan, Difficulty difficulty, std::uint64_t seed);

    void rule(sim::World& world, const Command& player) override;
    void annotate(const sim::World& world, Frame& frame) const override;
    void add_state(Hasher& hasher) const override;

private:
    enum class Stage : std::uint8_t { opening, fighting, breather, choosing };

    void enter(Stage stage, const sim::World& world);
    void begin_wave(sim::World& world);
    void fight(sim::World& world);
    void make_offer(sim::World& world);
    void take(sim::World& world, const Upgrade& upgrade);
    void react(sim::World& world, const Event& event);

    std::shared_ptr<const Plan> plan_;
    Difficulty difficulty_;
    std::uint64_t seed_;
    Field field_;
    Garage garage_;
    Scorer scorer_;

    Stage stage_ = Stage::opening;
    Ticks since_ = 0; ///< the tick on which the stage began, or the last group was called
    int wave_ = 0;
    int destroyed_before_ = 0;                     ///< when the wave began
    std::deque<std::vector<std::string>> reserve_; ///< this wave's groups that are still to land
    std::vector<const Upgrade*> offer_;
    float salvaged_ = 0; ///< towards the next missile
    bool over_ = false;
};

} // namespace ib::survival
