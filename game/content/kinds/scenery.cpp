#include "content/kinds/scenery.hpp"

#include "content/formats/fields.hpp"

namespace ib {

void describe(Fields& fields, TerrainKind& kind) {
    fields.letter("letter", kind.letter);
    fields.choice("surface", kind.surface);
    fields.flag("stops_tanks", kind.stops_tanks);
    fields.flag("stops_shots", kind.stops_shots);
    fields.flag("bounces", kind.bounces);
    fields.flag("conceals", kind.conceals);
    fields.integer("health", kind.health, {0, 1'000'000});
    fields.number("speed", kind.speed, {0.05F, 4});
    fields.number("grip", kind.grip, {0.01F, 4});
    fields.integer("path_cost", kind.path_cost, {1, 8});
    fields.choice("towards", kind.flow.towards);
    fields.number("carry", kind.flow.carry, {0, 12});
    fields.number("wind", kind.flow.wind, {0, 30});
    fields.integer("wind_reach", kind.flow.wind_reach, {0, 64});
    fields.integer("damage", kind.damage, {0, 1'000'000});
    fields.number("damage_gap", kind.damage_gap, {0.05F, 600});
    fields.number("lasts", kind.lasts, {0, 600});
    fields.text("look", kind.look);
}

void describe(Fields& fields, PropKind& kind) {
    fields.letter("letter", kind.letter);
    fields.number("radius", kind.radius, {0.1F, 0.49F});
    fields.number("mass", kind.mass, {0.05F, 1000});
    fields.number("friction", kind.friction, {0, 1000});
    fields.integer("health", kind.health, {0, 1'000'000});
    fields.flag("stops_shots", kind.stops_shots);
    fields.number("crush_time", kind.crush_time, {0.05F, 600});
    fields.number("fuse", kind.fuse, {0, 60});
    fields.table("blast", kind.blast);
    fields.table("light", kind.light);
    fields.number("relay_range", kind.relay_range, {0, 100});
}

void describe(Fields& fields, PickupKind& kind) {
    fields.letter("letter", kind.letter);
    fields.integer("repair", kind.repair, {0, 1'000'000});
    fields.number("shield", kind.shield, {0, 600});
    fields.number("rapid_fire", kind.rapid_fire, {0, 600});
    fields.integer("mines", kind.mines, {0, 99});
    fields.integer("flares", kind.flares, {0, 99});
    describe_weapon(fields, "weapon", kind.weapon);
    fields.integer("rounds", kind.rounds, {0, 99});
}

} // namespace ib
