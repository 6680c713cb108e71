#include "rules/sim/gates.hpp"

namespace ib::sim {
namespace {

void open_if_unlocked(World& world, std::size_t index) {
    const auto holds_it_shut = [&](const Switch& other) { return other.gate == index && !other.pressed; };
    if (std::ranges::any_of(world.switches, holds_it_shut)) {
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
    for (Switch& plate : world.switches) {
        if (!plate.pressed &&
            world.touches(nearest_on_segment(plate.position, from, to), girth, plate.position)) {
            plate.pressed = true;
            world.post({.kind = EventKind::switch_pressed, .at = plate.position});
            open_if_unlocked(world, plate.gate);
        }
    }
}

void tread_on_switches(World& world) {
    for (const Tank& player : world.players()) {
        press_switches_along(world, player.position, player.position, player.radius());
    }
}

} // namespace ib::sim
