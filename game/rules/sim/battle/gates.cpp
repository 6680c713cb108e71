#include "rules/sim/battle/gates.hpp"

namespace ib::sim {
namespace {

void open_if_unlocked(World& world, std::size_t index) {
    const auto holds_it_shut = [&](const Switch& other) { return other.gate == index && !other.pressed; };
    if (std::any_of(world.switches.begin(), world.switches.end(), holds_it_shut)) {
        return;
    }
    const Gate& gate = world.level.gates[index];
    for (const Tile tile : gate.tiles()) {
        world.terrain.open(tile);
    }
    world.post({.kind = EventKind::gate_opened, .at = middle_of(gate)});
}

} // namespace

void press_switches_along(World& world, Vec2 from, Vec2 to, float girth) {
    const float reach = world.rules.battle.touch_radius + girth;
    for (Switch& plate : world.switches) {
        if (!plate.pressed &&
            distance(plate.position, nearest_on_segment(plate.position, from, to)) <= reach) {
            plate.pressed = true;
            world.post({.kind = EventKind::switch_pressed, .at = plate.position});
            open_if_unlocked(world, plate.gate);
        }
    }
}

void tread_on_switches(World& world) {
    const Tank& player = world.player();
    press_switches_along(world, player.position, player.position, player.radius());
}

} // namespace ib::sim
