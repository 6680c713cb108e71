#include "rules/sim/switches.hpp"

#include "rules/sim/triggers/evaluator.hpp"

namespace ib::sim {

void press_switches_along(World& world, Vec2 from, Vec2 to, float girth) {
    for (Switch& plate : world.switches) {
        if (!plate.pressed &&
            world.touches(nearest_on_segment(plate.position, from, to), girth, plate.position)) {
            plate.pressed = true;
            world.post({.kind = EventKind::switch_pressed, .at = plate.position});
            ++world.story.of(plate.tag).of(Fate::pressed).done;
            run_gates(world);
        }
    }
}

void tread_on_switches(World& world) {
    for (const Tank& player : world.players()) {
        if (player.body) { // and not a wreck
            press_switches_along(world, player.position, player.position, player.radius());
        }
    }
}

} // namespace ib::sim
