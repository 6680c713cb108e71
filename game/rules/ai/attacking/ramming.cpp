#include "rules/ai/attacking/ramming.hpp"

#include "rules/ai/attacking/gunnery.hpp"
#include "rules/ai/driving/driver.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/stats.hpp"
#include "rules/sim/tanks/driving.hpp"

namespace ib::ai {
namespace {

/// The share of its width that must be clear. A round hull glances off whatever it only clips.
constexpr float run_width = 0.6F;

} // namespace

bool has_run_at(const Crew& crew, const sim::Tank& target) {
    const Vec2 from = crew.tank.position;
    const float hulls = crew.tank.radius() + target.radius();
    const Vec2 impact = target.position - limited(target.position - from, hulls);
    const nav::Hull slimmed{crew.tank.radius() * run_width, crew.hull().size};
    return crew.mind.senses.in_sight && distance(from, impact) <= sim::charge_reach(crew.world, crew.tank) &&
           nav::clear_way(crew.grid(), slimmed, from, impact);
}

bool work_ram(Crew& crew, Command& command) {
    const sim::Tank& tank = crew.tank;
    const Boost& boost = tank.kind->boost;
    if (tank.boost.active || tank.boost.meter < boost.restart) {
        return true;
    }
    const bool revving = tank.boost.winding > 0;
    if (!revving &&
        (!sim::can_boost(tank) || crew.startled() || is_attacking(tank) || !has_run_at(crew, crew.target()) ||
         sim::friend_in_the_way(crew.world, tank, crew.target().position))) {
        return false;
    }
    Vec2& line = crew.mind.aim.ram_line;
    if (!revving || to_seconds(tank.boost.winding) < boost.windup * crew.tuning().ram_commit) {
        line =
            normalized(straight_aim(crew, sim::top_speed(crew.world, tank) * boost.factor) - tank.position);
    }
    command.boost = revving || !face(crew, line, command);
    if (command.boost) {
        command.set_drive(line);
    }
    return true;
}

} // namespace ib::ai
