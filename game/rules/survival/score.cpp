#include "rules/survival/score.hpp"

#include <limits>

namespace ib::survival {
namespace {

int points_for(const Plan& plan, const TankKind& kind) {
    if (const int worth = plan.worth_of(kind.name); worth > 0) {
        return worth;
    }
    return kind.boss ? plan.score.boss_phase : plan.score.boss_part;
}

} // namespace

bool is_kill(const Event& event) {
    return event.team == Team::enemy &&
           (event.kind == EventKind::tank_destroyed || event.kind == EventKind::phase_changed);
}

void Scorer::watch(const sim::World& world) {
    forget_awards();
    if (std::ranges::any_of(world.tanks, [](const sim::Tank& tank) { return tank.team == Team::enemy; })) {
        combo_.cool();
    }
    for (const Event& event : world.events) {
        if (is_kill(event)) {
            award(AwardReason::kill, event.at,
                  points_for(plan_, *find_named(world.rules.enemies, event.name)), combo_.multiplier());
            combo_.kill();
            standing_.best_multiplier = std::max(standing_.best_multiplier, combo_.multiplier());
        } else if (event.kind == EventKind::trick) {
            award(AwardReason::trick, event.at, plan_.score.trick,
                  world.find_player(event.by)->streak.length);
        } else if (event.kind == EventKind::tank_hit && world.find_player(event.subject) != nullptr) {
            combo_.hurt();
            flawless_ = false;
        }
    }
    standing_.kills = world.progress.destroyed;
}

void Scorer::clear_wave(int wave, Vec2 at) {
    award(flawless_ ? AwardReason::flawless_wave : AwardReason::wave, at,
          std::int64_t{plan_.score.wave_bonus} * wave, flawless_ ? plan_.score.flawless_factor : 1);
}

void Scorer::award(AwardReason reason, Vec2 at, std::int64_t points, int multiplier) {
    const auto gain = static_cast<int>(
        std::min<std::int64_t>(points * multiplier, std::numeric_limits<int>::max() - standing_.score));
    if (gain > 0) {
        standing_.score += gain;
        standing_.awards.push_back({.reason = reason, .at = at, .points = gain, .multiplier = multiplier});
    }
}

Standing Scorer::standing() const {
    Standing now = standing_;
    now.multiplier = combo_.multiplier();
    now.combo_meter = combo_.meter();
    return now;
}

} // namespace ib::survival
