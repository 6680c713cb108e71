#include "tools/bot/mouse.hpp"

namespace ib::bot {
namespace {

constexpr Degrees fastest_tracking = 3; // a tick; anything faster is a jump to a new mark
constexpr Degrees near_enough = 3;
constexpr Seconds wander_interval = 0.35F;
constexpr float wander_rate = 9; // the share of the way that it closes each second

} // namespace

Degrees Mouse::follow(const Skill& skill, Degrees wanted) {
    if (const Degrees jump = turn_between(wanted_, wanted); std::abs(jump) > fastest_tracking) {
        lag_ = wrapped(lag_ - jump);
    }
    wanted_ = wanted;
    lag_ *= 1 - skill.aim_rate * tick_seconds;
    if (count_down(until_next_wander_)) {
        until_next_wander_ = to_ticks(wander_interval);
        wander_goal_ = random_.spread(skill.aim_error);
    }
    wander_ = mix(wander_, wander_goal_, wander_rate * tick_seconds);
    return believed() + wander_;
}

bool Mouse::settled() const {
    return std::abs(lag_) < near_enough;
}

} // namespace ib::bot
