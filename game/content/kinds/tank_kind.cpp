#include "content/kinds/tank_kind.hpp"

#include "content/formats/fields.hpp"

namespace ib {

void describe(Fields& fields, Boost& boost) {
    fields.number("factor", boost.factor, {1, 10});
    fields.number("duration", boost.duration, {0, 600});
    fields.number("refill", boost.refill, {0, 600});
    fields.number("restart", boost.restart, {0, 1});
    fields.number("windup", boost.windup, {0, 60});
    fields.integer("ram_damage", boost.ram_damage, {0, 1'000'000});
    fields.number("ram_push", boost.ram_push, {0, 50});
    fields.flag("dash", boost.dash);
}

void describe(Fields& fields, Repair& repair) {
    fields.number("range", repair.range, {0, 1000});
    fields.integer("amount", repair.amount, {0, 1'000'000});
    fields.number("interval", repair.interval, {0, 600});
}

void describe(Fields& fields, Part& part) {
    fields.text("kind", part.kind);
    fields.number("forward", part.forward, {-5, 5});
    fields.number("right", part.right, {-5, 5});
}

void describe(Fields& fields, TankKind& kind) {
    fields.letter("letter", kind.letter);
    fields.text("sprite", kind.sprite);
    fields.integer("health", kind.health, {1, 1'000'000});
    fields.number("radius", kind.radius, {0.1F, 1.95F});
    fields.number("mass", kind.mass, {0.05F, 1000});
    fields.number("speed", kind.speed, {0, 100});
    fields.number("acceleration", kind.acceleration, {0.1F, 10'000});
    fields.number("hull_rate", kind.hull_rate, {0, 100'000});
    fields.number("drive_cone", kind.drive_cone, {1, 180});
    fields.number("turret_rate", kind.turret_rate, {0, 100'000});
    fields.number("armour_arc", kind.armour_arc, {0, 300});
    fields.number("mercy", kind.mercy, {0, 60});
    describe_weapon(fields, "gun", kind.gun);
    describe_weapon(fields, "launcher", kind.launcher);
    describe_weapon(fields, "mines", kind.mines);
    describe_weapon(fields, "flares", kind.flares);
    fields.table("boost", kind.boost);
    fields.table("light", kind.light);
    fields.flag("cloaked", kind.cloaked);
    fields.table("repair", kind.repair);
    fields.number("jam_radius", kind.jam_radius, {0, 1000});
    fields.number("flak_range", kind.defences.flak_range, {0, 100});
    fields.number("flak_arc", kind.defences.flak_arc, {0, 360});
    fields.number("steal_radius", kind.defences.steal_radius, {0, 100});
    describe_weapon(fields, "steal_as", kind.steal_as);
    fields.number("shut_range", kind.defences.shut_range, {0, 1000});
    fields.number("min_turn", kind.defences.min_turn, {0, 360});
    describe_weapon(fields, "burst", kind.burst);
    fields.text("wreck", kind.wreck);
    fields.text("drop", kind.drop);
    fields.flag("boss", kind.boss);
    fields.list("parts", kind.parts);
    fields.text("next_phase", kind.next_phase);
    fields.number("regrow", kind.regrow, {0, 600});
    describe(fields, kind.mind);
}

} // namespace ib
