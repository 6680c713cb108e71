#include "content/kinds/weapon.hpp"

#include "base/core/text.hpp"
#include "base/protocol/light.hpp"
#include "content/formats/data_table.hpp"

#include <fmt/format.h>

namespace ib {
namespace {

void describe_homing(Fields& fields, Homing& homing) {
    fields.choice("guidance", homing.guidance);
    fields.number("turn_rate", homing.turn_rate, {0, 100'000});
    fields.number("start_delay", homing.start_delay, {0, 600});
    fields.number("navigation_ratio", homing.navigation_ratio, {0, 100});
    fields.number("rate_filter", homing.rate_filter, {0.01F, 1});
    fields.number("handover", homing.handover, {0, 180});
    fields.number("lead_time", homing.lead_time, {0, 10});
    fields.number("lead_threshold", homing.lead_threshold, {0, 10});
    fields.number("gain_p", homing.gain_p, {0, 1000});
    fields.number("gain_i", homing.gain_i, {0, 1000});
    fields.number("gain_d", homing.gain_d, {0, 1000});
    fields.number("variation", homing.variation, {0, 2});
    fields.number("ratio_spread", homing.ratio_spread, {0, 10});
    fields.number("turn_spread", homing.turn_spread, {0, 0.5F});
    fields.number("delay_spread", homing.delay_spread, {0, 10});
    fields.number("launch_speed", homing.launch_speed, {0.05F, 1});
    fields.number("motor", homing.motor, {0, 1000});
    fields.number("burn_time", homing.burn_time, {0, 600});
    fields.number("drag", homing.drag, {0, 10});
    fields.number("close_range", homing.close_range, {0, 1000});
    fields.number("close_speed", homing.close_speed, {0.05F, 1});
    fields.number("flank_angle", homing.flank_angle, {0, 180});
    fields.number("flank_reach", homing.flank_reach, {0, 50});
}

void read_weapon_key(DataTable& table, std::string_view key, std::optional<Weapon>& weapon) {
    const DataValue* given = table.take(key);
    if (given == nullptr) {
        return;
    }
    const std::vector<Weapon>& known = table.offered<Weapon>();
    if (given->type == DataValue::Type::table) {
        weapon = weapon.value_or(Weapon{.name = std::string(key)});
        table.with_table(key, [&](DataTable& inner) { read_weapon(inner, known, *weapon); });
    } else if (lower_case(given->text) == "none") {
        weapon.reset();
    } else if (const Weapon* chosen = table.named(key, known)) {
        weapon = *chosen;
    }
}

} // namespace

void describe(Fields& fields, Blast& blast) {
    fields.number("radius", blast.radius, {0, 20});
    fields.integer("damage", blast.damage, {0, 1'000'000});
    fields.number("push", blast.push, {0, 50});
}

void describe(Fields& fields, Weapon& weapon) {
    fields.choice("round", weapon.round);
    fields.integer("damage", weapon.damage, {0, 1'000'000});
    fields.number("push", weapon.push, {0, 50});
    fields.table("blast", weapon.blast);
    fields.number("speed", weapon.speed, {0, 1000});
    fields.number("radius", weapon.radius, {0, 20});
    fields.number("lifetime", weapon.lifetime, {0.01F, 600});
    fields.integer("bounces", weapon.bounces, {0, 20});
    fields.integer("bounce_damage", weapon.bounce_damage, {0, 1'000'000});
    fields.number("curve", weapon.curve, {0, 3600});
    fields.number("glow", weapon.glow, {0, farthest_light});
    fields.number("reload", weapon.reload, {0.01F, 600});
    fields.number("windup", weapon.windup, {0, 60});
    fields.number("aim_freeze", weapon.aim_freeze, {0, 60});
    fields.flag("sight_line", weapon.sight_line);
    fields.integer("salvo", weapon.salvo, {1, 64});
    fields.number("fan", weapon.fan, {0, 360});
    fields.number("salvo_gap", weapon.salvo_gap, {0, 10});
    fields.integer("magazine", weapon.magazine, {0, 999});
    fields.number("refill", weapon.refill, {0, 600});
    describe_homing(fields, weapon.homing);
    fields.number("range", weapon.range, {0, 1000});
    fields.number("hang_time", weapon.hang_time, {0, 10});
    fields.number("gravity", weapon.gravity, {0, 1000});
    fields.number("air_drag", weapon.air_drag, {0, 10});
    fields.number("arming_time", weapon.arming_time, {0, 60});
    fields.number("fuse", weapon.fuse, {0, 60});
}

void describe_weapon(Fields& fields, std::string_view key, std::optional<Weapon>& weapon) {
    Slot slot{.read = [&](DataTable& table) { read_weapon_key(table, key, weapon); }};
    if (weapon) {
        slot.name = weapon->name;
        slot.describe = [&](Fields& inner) { describe(inner, *weapon); };
    }
    fields.slot(key, slot);
}

void read_weapon(DataTable& table, const std::vector<Weapon>& known, Weapon& weapon) {
    if (const Weapon* base = table.named("base", known)) {
        weapon = *base;
    } else if (table.has("base")) {
        table.skip_the_rest();
        return;
    }
    const int errors_before = table.source().error_count();
    describe(table, weapon);
    const bool flies = weapon.round != Round::mine && weapon.round != Round::flare;
    if (flies && weapon.speed < slowest_round && table.source().error_count() == errors_before) {
        table.error("speed",
                    fmt::format("a {} needs a 'speed' of at least {}", name_of(weapon.round), slowest_round));
    }
}

} // namespace ib
