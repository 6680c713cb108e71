#include "rules/sim/darkness.hpp"

#include "rules/sim/tanks/weapons.hpp"

namespace ib::sim {
namespace {

/// A flash shrinks to nothing in this last share of its time.
constexpr float dying_share = 0.5F;

bool light_matters(const World& world) {
    return world.night.darkness > 0 ||
           std::ranges::any_of(world.tanks, [](const Tank& tank) { return tank.kind->cloaked; });
}

bool needs_light(const World& world, const Tank& tank) {
    return (world.night.darkness > 0.5F || tank.kind->cloaked) && tank.team != Team::neutral &&
           !tank.kind->boss && !tank.is_part();
}

bool shows_itself(const World& world, const Tank& tank) {
    return tank.last_hit == world.tick || tank.boost.winding > 0 ||
           std::ranges::any_of(tank.mounts(), [](const Mount* mount) { return mount->winding > 0; });
}

FlashKind flash_of(const DarknessTuning& tuning, const Event& event) {
    switch (event.kind) {
    case EventKind::shell_fired:
    case EventKind::missile_fired:
    case EventKind::lob_fired: return tuning.muzzle;
    case EventKind::explosion:
        return {std::min(event.size + tuning.blast.reach, farthest_light), tuning.blast.time};
    case EventKind::tank_destroyed: return tuning.fire;
    default: return {};
    }
}

void tend_flashes(World& world) {
    std::vector<Flash>& flashes = world.night.flashes;
    for (Flash& flash : flashes) {
        ++flash.age;
    }
    for (const Event& event : world.events) {
        flashes.push_back({event.at, flash_of(world.rules.battle.darkness, event)});
    }
    std::erase_if(flashes, [](const Flash& flash) { return flash.age >= to_ticks(flash.kind.time); });
}

/// A living tank. Every light looks through a list of these, which is quicker than asking Box2D who is near.
struct Sighting {
    Vec2 position;
    float radius = 0;
    Tank* tank = nullptr;
};

void shine_on(std::span<const Sighting> all, const LightState& light, World& world) {
    Tank* bearer = find_by_id(world.tanks, light.bearer);
    const bool hooded = bearer != nullptr && (light.shine == Shine::eyesight || bearer->kind->light.hooded);
    for (const auto& [position, radius, tank] : all) {
        const float well_beyond = light.reach + radius + 1;
        if (length_squared(position - light.position) > well_beyond * well_beyond) {
            continue;
        }
        const bool betrays_bearer = bearer != nullptr && bearer->obscurity > 0 && tank->team != Team::neutral;
        // A hooded light spares its bearer's friends too, or an escort could never be led by night.
        const bool spared = hooded && tank->team == bearer->team;
        if ((tank->obscurity > 0 || betrays_bearer) && !spared &&
            light.falls_on(world.terrain, position, radius)) {
            tank->obscurity = 0;
            if (betrays_bearer) {
                bearer->obscurity = 0;
            }
        }
    }
}

void settle_who_is_seen(World& world) {
    const float fading = tick_seconds / world.rules.battle.darkness.glimpse;
    for (Tank& tank : world.tanks) {
        const bool seen = !needs_light(world, tank) || shows_itself(world, tank);
        tank.obscurity = seen ? 0 : std::min(tank.obscurity + fading, 1.0F);
    }
    if (std::ranges::all_of(world.tanks, [](const Tank& tank) { return tank.obscurity == 0; })) {
        return;
    }
    std::vector<Sighting> living;
    living.reserve(world.tanks.size());
    for (Tank& tank : world.tanks) {
        if (tank.alive()) {
            living.push_back({tank.position, tank.radius(), &tank});
        }
    }
    for (const LightState& light : lights_in(world)) {
        shine_on(living, light, world);
    }
}

} // namespace

void begin_night(World& world) {
    world.night.darkness = world.level.light == Daylight::dark ? 1 : 0;
    for (Tank& tank : world.tanks) {
        tank.obscurity = 1;
    }
    settle_who_is_seen(world);
}

void change_light(World& world, Daylight light, Seconds over) {
    world.night.change =
        (light == Daylight::dark ? 1.0F : -1.0F) / static_cast<float>(std::max(1, to_ticks(over)));
}

void spread_light(World& world) {
    Night& night = world.night;
    night.darkness = std::clamp(night.darkness + night.change, 0.0F, 1.0F);
    tend_flashes(world);
    settle_who_is_seen(world);
    if (light_matters(world)) {
        drop_stale_locks(world);
    }
}

std::vector<LightState> lights_in(const World& world) {
    std::vector<LightState> lights;
    if (!light_matters(world)) {
        return lights;
    }
    const auto add = [&](const LightState& light) {
        if (light.reach > 0) {
            lights.push_back(light);
        }
    };
    const auto add_lamp = [&](const auto& bearer, Team team, Degrees heading) {
        const LightKind& kind = bearer.kind->light;
        add({Shine::lamp, team, bearer.id, bearer.position, kind.reach,
             wrapped(heading + kind.spin * to_seconds(world.tick)), kind.cone});
    };
    const auto add_glow = [&](const auto& round, Vec2 position) {
        add({Shine::round, round.origin.team, round.id, position, round.origin.weapon->glow});
    };
    for (const Tank& tank : world.tanks) {
        if (tank.alive() && is_players(tank.team)) {
            add({Shine::eyesight, tank.team, tank.id, tank.position, world.rules.battle.darkness.eyesight});
        }
        if (tank.alive()) {
            add_lamp(tank, tank.team, tank.turret);
        }
    }
    for (const Prop& prop : world.props) {
        add_lamp(prop, Team::neutral, prop.angle);
    }
    for (const Flare& flare : world.flares) {
        add_glow(flare, flare.position);
    }
    for (const Missile& missile : world.missiles) {
        add_glow(missile, missile.flight.position);
    }
    for (const Shell& shell : world.shells) {
        add_glow(shell, shell.position);
    }
    for (const auto& [position, kind, age] : world.night.flashes) {
        const float left = std::min(1.0F, (1 - to_seconds(age) / kind.time) / dying_share);
        add({.shine = Shine::fire, .position = position, .reach = kind.reach * left});
    }
    return lights;
}

} // namespace ib::sim
