#include "rules/sim/snapshot.hpp"

#include "rules/sim/battle/boss_health.hpp"
#include "rules/sim/battle/objectives.hpp"
#include "rules/sim/battle/puzzles.hpp"
#include "rules/sim/battle/spawning.hpp"
#include "rules/sim/darkness.hpp"
#include "rules/sim/rivals.hpp"
#include "rules/sim/shots/preview.hpp"
#include "rules/sim/shots/relays.hpp"
#include "rules/sim/shots/sight.hpp"
#include "rules/sim/shots/tricks.hpp"
#include "rules/sim/tanks/driving.hpp"
#include "rules/sim/tanks/weapons.hpp"
#include "rules/sim/triggers/challenges.hpp"

namespace ib::sim {
namespace {

float progress_through(Ticks done, Seconds whole) {
    return whole > 0 ? std::min(1.0F, to_seconds(done) / whole) : 0;
}

void show_tell(const World& world, const Tank& tank, TankState& state) {
    for (const Mount* mount : tank.mounts()) {
        if (mount->winding > 0) {
            state.windup = std::max(state.windup, progress_through(mount->winding, mount->weapon->windup));
            if (mount->weapon->sight_line) {
                state.sight_line = trace_shell(world, tank, *mount->weapon, tank.turret).points;
            }
        }
    }
    if (const Weapon* gun = tank.gun.weapon;
        tank.is_player && tank.alive() && gun != nullptr && gun->sight_line && gun->windup == 0) {
        state.sight_line = trace_shell(world, tank, *gun, tank.turret).points;
    }
    if (tank.boost.winding > 0) {
        state.windup = progress_through(tank.boost.winding, tank.kind->boost.windup);
        const Vec2 end = tank.position + direction(tank.hull) * charge_reach(world, tank);
        const auto wall = world.terrain.cast(tank.position, end);
        state.sight_line = {tank.position, wall ? wall->point : end};
    }
}

TankState state_of(const World& world, const Tank& tank) {
    const TankKind& kind = *tank.kind;
    TankState state{.id = tank.id,
                    .team = tank.team,
                    .kind = kind.name,
                    .sprite = kind.sprite,
                    .position = tank.position,
                    .velocity = tank.velocity,
                    .hull = tank.hull,
                    .turret = tank.turret,
                    .radius = kind.radius,
                    .health = tank.health,
                    .max_health = tank.max_health,
                    .boosting = tank.boost.active,
                    .concealed = concealed(world, tank),
                    .shielded = tank.shielded(),
                    .marked =
                        tank.marked() || (tank.tag() != Tag::none && tank.tag() == world.objective().target),
                    .armour_arc = kind.armour_arc,
                    .jam_radius = kind.jam_radius,
                    .repairing = tank.repairing,
                    .mounted_on = tank.mounted_on,
                    .phases_left = kind.boss ? static_cast<int>(phases_of(world.rules, kind).size()) : 0,
                    .ally = tank.is_ally(),
                    .defences = kind.defences,
                    .shut = tank.shut,
                    .burst_radius = kind.burst ? kind.burst->blast.radius : 0,
                    .obscurity = tank.obscurity};
    show_tell(world, tank, state);
    if (!tank.is_part() && asleep(world, tank)) {
        state.mark = Mark::asleep;
    }
    return state;
}

ShellState state_of(const World& /*world*/, const Shell& shell) {
    const Weapon& weapon = *shell.origin.weapon;
    return {shell.id,       shell.origin.team, weapon.name,         shell.position,
            shell.velocity, weapon.radius,     shell.origin.shooter};
}

MissileState state_of(const World& /*world*/, const Missile& missile) {
    const Flight& flight = missile.flight;
    return {.id = missile.id,
            .team = missile.origin.team,
            .weapon = missile.origin.weapon->name,
            .position = flight.position,
            .heading = flight.heading,
            .speed = flight.speed,
            .turn_rate = flight.turn_rate,
            .guidance = flight.homing.guidance,
            .target = missile.target,
            .shooter = missile.origin.shooter};
}

LobState state_of(const World& /*world*/, const Lob& lob) {
    const Trajectory& path = lob.trajectory;
    return {.id = lob.id,
            .team = lob.origin.team,
            .position = path.position,
            .height = path.height,
            .landing = path.landing,
            .blast_radius = lob.origin.weapon->blast.radius,
            .progress = progress_through(path.age, to_seconds(path.duration)),
            .shooter = lob.origin.shooter};
}

MineState state_of(const World& /*world*/, const Mine& mine) {
    return {mine.id,      mine.origin.team,      mine.position,      mine.origin.weapon->radius,
            mine.armed(), mine.fuse.has_value(), mine.origin.shooter};
}

FlareState state_of(const World& /*world*/, const Flare& flare) {
    return {flare.id, flare.origin.team, flare.position,
            1 - progress_through(flare.life, flare.origin.weapon->lifetime)};
}

PropState state_of(const World& /*world*/, const Prop& prop) {
    return {prop.id,    prop.kind->name,   prop.wreck_of,        prop.position,
            prop.angle, prop.kind->radius, prop.fuse.has_value()};
}

PickupState state_of(const World& /*world*/, const Pickup& pickup) {
    return {pickup.id, pickup.kind->name, pickup.position};
}

SwitchState state_of(const World& /*world*/, const Switch& plate) {
    return {plate.position, plate.opens, plate.pressed};
}

ArrivalState state_of(const World& world, const Arrival& arrival) {
    return {start_of(*arrival.placement), arrival.placement->kind->radius,
            1 - progress_through(arrival.wait, world.rules.battle.arrival_time),
            arrival.placement->team == Team::friendly};
}

template <class Thing>
auto states_of(const World& world, const std::vector<Thing>& things) {
    std::vector<decltype(state_of(world, things.front()))> states;
    states.reserve(things.size());
    for (const Thing& thing : things) {
        states.push_back(state_of(world, thing));
    }
    return states;
}

std::vector<PatchState> patches_in(const World& world) {
    std::vector<PatchState> patches;
    for (const auto& [lay, wait, warning] : world.progress.groundworks) {
        for (const auto& [terrain, tiles] : lay->patches) {
            patches.push_back({tiles, world.rules.terrain[terrain].surface,
                               1 - progress_through(wait, to_seconds(warning)), terrain});
        }
    }
    return patches;
}

std::optional<RadioState> radio_in(const Story& story) {
    if (story.radio.empty()) {
        return std::nullopt;
    }
    const then::Say& line = *story.radio.front();
    return RadioState{line.speaker, line.text, story.radio_age, air_time(line)};
}

std::vector<BossState> bosses_in(const World& world) {
    std::vector<BossState> bosses;
    for (const Tank& tank : world.tanks) {
        if (tank.kind->boss) {
            bosses.push_back(boss_state(world, tank));
        }
    }
    return bosses;
}

std::vector<StumpState> stumps_in(const World& world) {
    std::vector<StumpState> stumps;
    for (const Tank& tank : world.tanks) {
        for (const auto& [kind, offset, wait] : tank.stumps) {
            stumps.push_back({tank.id, offset, kind->sprite, kind->radius,
                              1 - progress_through(wait, to_seconds(regrow_ticks(world, *kind)))});
        }
    }
    return stumps;
}

Cockpit cockpit_of(const World& world, const Tank& player) {
    Cockpit cockpit{.missiles = player.launcher.rounds,
                    .special_rounds = player.special.rounds,
                    .mines = player.mines.rounds,
                    .flares = player.flares.rounds,
                    .boost = player.boost.meter,
                    .shield = to_seconds(player.shield),
                    .rapid_fire = to_seconds(player.rapid_fire),
                    .lock = player.lock,
                    .candidates = lock_candidates(world, player),
                    .contacts = hostiles_within(world, player, world.rules.battle.contact_range),
                    .streak = streak_of(world, player),
                    .streak_left = progress_through(std::max(0, player.streak.ends - world.tick),
                                                    world.rules.battle.tricks.streak_time),
                    .revival = progress_through(player.revival, world.rules.battle.together.revive_time),
                    .contribution = player.contribution};
    if (const Tank* spotter = spotter_for(world, player)) {
        cockpit.shared_lock = spotter->lock;
    }
    if (player.kind->boost.dash || player.kind->rams()) {
        cockpit.boost_style = player.kind->boost.dash ? BoostStyle::dash : BoostStyle::ram;
        cockpit.boost_ready = can_boost(player);
    }
    if (const Weapon* launcher = player.launcher.weapon) {
        cockpit.max_missiles = launcher->magazine;
        cockpit.missile_refill = progress_through(player.launcher.refilled, launcher->refill);
    }
    if (const Mount& mount = player.missile_mount(); mount.weapon != nullptr) {
        cockpit.missile_weapon = mount.weapon->name;
        if (player.command.preview && mount.has_rounds() && player.alive()) {
            cockpit.arcs = predict_arcs(world, player, *mount.weapon, next_pose(world, player));
            std::ranges::for_each(cockpit.arcs, [&](Arc& arc) { shorten_arc(world, arc); });
        }
    }
    for (const Missile& missile : world.missiles) {
        if (missile.target == player.id) {
            cockpit.threats.push_back(missile.id);
        }
    }
    return cockpit;
}

} // namespace

Scene scene_of(const Rules& rules, const Level& level) {
    Scene scene{level.name, level.world, TileMap<Surface>(level.terrain.width(), level.terrain.height()),
                level.dressing, level.terrain};
    for (const TerrainKind& kind : rules.terrain) {
        scene.kinds.push_back({kind.look, kind.flow, kind.stops_shots});
    }
    level.terrain.for_each_tile(
        [&](Tile tile) { scene.surfaces[tile] = rules.terrain[level.terrain[tile]].surface; });
    return scene;
}

Frame frame_of(const World& world) {
    std::vector<Cockpit> cockpits;
    for (const Tank& player : world.players()) {
        cockpits.push_back(cockpit_of(world, player));
    }
    return {.tick = world.tick,
            .outcome = world.outcome,
            .objective = objective_state(world),
            .cockpits = std::move(cockpits),
            .round = round_state(world),
            .radio = radio_in(world.story),
            .hint = world.story.hint,
            .challenges = challenges_in(world),
            .music = world.story.music,
            .tanks = states_of(world, world.tanks),
            .shells = states_of(world, world.shells),
            .missiles = states_of(world, world.missiles),
            .lobs = states_of(world, world.lobs),
            .mines = states_of(world, world.mines),
            .flares = states_of(world, world.flares),
            .props = states_of(world, world.props),
            .pickups = states_of(world, world.pickups),
            .switches = states_of(world, world.switches),
            .arrivals = states_of(world, world.progress.arrivals),
            .patches = patches_in(world),
            .bosses = bosses_in(world),
            .stumps = stumps_in(world),
            .relays = states_of(world, world.relays),
            .darkness = world.night.darkness,
            .lights = lights_in(world),
            .tile_changes = world.terrain.changes(),
            .events = world.events};
}

} // namespace ib::sim
