#include "rules/sim/fingerprint.hpp"

namespace ib::sim {
namespace {

void add_state(Hasher& hasher, const Tank& tank) {
    hasher.add(tank.id, tank.position, tank.velocity, tank.hull, tank.turret, tank.aim, tank.lock);
    hasher.add(tank.health, tank.last_hit, tank.damage_dealt, tank.mercy, tank.shield, tank.rapid_fire);
    hasher.add(tank.boost.meter, tank.boost.active, tank.boost.winding, tank.boost.barred);
    hasher.add(tank.launch_random, tank.repair_progress, tank.living_parts);
    for (const Stump& stump : tank.stumps) {
        hasher.add(stump.wait);
    }
    for (const Mount* mount : tank.mounts()) {
        hasher.add(mount->rounds, mount->reloading, mount->refilled, mount->winding, mount->salvo_left,
                   mount->salvo_wait);
    }
}

void add_state(Hasher& hasher, const Missile& missile) {
    const Flight& flight = missile.flight;
    const Seeker& seeker = flight.seeker;
    hasher.add(missile.id, missile.target, flight.position, flight.heading, flight.motor_speed, flight.age);
    hasher.add(flight.making_room, flight.flank, flight.swung, seeker.sight_line, seeker.sight_rate,
               seeker.error_rate, seeker.error_sum);
}

} // namespace

void add_state(Hasher& hasher, const World& world) {
    const Progress& progress = world.progress;
    hasher.add(world.tick, world.outcome, world.random, world.last_id);
    hasher.add(progress.waves_called, progress.last_wave, progress.destroyed, progress.marked_destroyed);
    for (const Arrival& arrival : progress.arrivals) {
        hasher.add(arrival.wait);
    }
    for (const TileChange& change : world.terrain.changes()) {
        hasher.add(change.tile.x, change.tile.y, change.surface, change.wear);
    }
    for (const Tank& tank : world.tanks) {
        add_state(hasher, tank);
    }
    for (const Tank& player : world.players().first(world.seats > 1 ? world.seats : 0)) {
        hasher.add(player.revival, player.stranded.value_or(-1), player.threat);
    }
    for (const Shell& shell : world.shells) {
        hasher.add(shell.id, shell.position, shell.velocity, shell.bounces_left, shell.life);
    }
    for (const Missile& missile : world.missiles) {
        add_state(hasher, missile);
    }
    for (const Lob& lob : world.lobs) {
        hasher.add(lob.id, lob.trajectory.position, lob.trajectory.landing, lob.trajectory.age);
    }
    for (const Mine& mine : world.mines) {
        hasher.add(mine.id, mine.position, mine.age, mine.fuse.value_or(-1));
    }
    for (const Flare& flare : world.flares) {
        hasher.add(flare.id, flare.position, flare.velocity, flare.life);
    }
    for (const Prop& prop : world.props) {
        hasher.add(prop.id, prop.position, prop.body.velocity(), prop.health, prop.pinned,
                   prop.fuse.value_or(-1));
    }
    for (const Pickup& pickup : world.pickups) {
        hasher.add(pickup.id, pickup.position);
    }
    for (const Switch& plate : world.switches) {
        hasher.add(plate.pressed);
    }
    // The level's own only: released replays were hashed with none.
    for (const TriggerRecord& trigger : std::span(world.story.triggers).first(world.level.triggers.size())) {
        hasher.add(trigger.fired.times, trigger.fired.last);
    }
}

} // namespace ib::sim
