#include "records/replay/frame_rows.hpp"

#include <cmath>

namespace ib::replay {
namespace {

constexpr std::size_t longest_sentence = 4096; // bytes: more than the screen can show
// Steps to the unit.
constexpr float angle_steps = 2;
constexpr float speed_steps = 8;
constexpr float size_steps = 256;
constexpr float share_steps = 64;

constexpr int largest_count = 10'000'000;

/// An arc is smooth, so only one point in this many is kept.
constexpr std::size_t arc_stride = 4;

template <class Enum>
void code_named(Row& row, Enum& value) {
    row.choice(value, static_cast<Enum>(names_of(Enum{}).size() - 1));
}

/// Held to what a battle can reach, so that the picture's sums cannot overflow.
void code_count(Row& row, int& count) {
    row.whole(count);
    count = std::clamp(count, -largest_count, largest_count);
}

/// From 0 to 1. Rounded down, so that only the whole reads back as 1.
void code_share(Row& row, float& share) {
    share = std::floor(share * share_steps) / share_steps;
    row.number(share, share_steps);
    share = std::clamp(share, 0.0F, 1.0F);
}

void code_point(Row& row, Vec2& point) {
    row.vector(point, share_steps);
}

void code_id(Row& row, Id& id) {
    row.whole(id);
}

void code_pose(Row& row, TankState& tank) {
    code_named(row, tank.team);
    row.word(tank.kind);
    row.word(tank.sprite);
    row.place(tank.position);
    row.vector(tank.velocity, speed_steps);
    row.number(tank.hull, angle_steps);
    row.number(tank.turret, angle_steps);
}

void code_tank(Row& row, TankState& tank) {
    code_pose(row, tank);
    row.number(tank.radius, size_steps);
    code_count(row, tank.health);
    code_count(row, tank.max_health);
    code_named(row, tank.tactic);
    row.choice(tank.mark, Mark::asleep);
    row.number(tank.windup, share_steps);
    row.list(tank.sight_line, code_point);
    row.whole(tank.boosting);
    row.whole(tank.concealed);
    row.whole(tank.shielded);
    row.whole(tank.marked);
    row.number(tank.armour_arc, angle_steps);
    row.number(tank.jam_radius, size_steps);
    row.whole(tank.repairing);
    row.whole(tank.mounted_on);
    code_count(row, tank.phases_left);
    row.whole(tank.ally);
    row.number(tank.defences.flak_range, size_steps);
    row.number(tank.defences.flak_arc, angle_steps);
    row.number(tank.defences.steal_radius, size_steps);
    row.number(tank.defences.shut_range, size_steps);
    row.number(tank.defences.min_turn, angle_steps);
    row.whole(tank.shut);
    row.number(tank.burst_radius, size_steps);
    code_share(row, tank.obscurity);
}

void code_shell(Row& row, ShellState& shell) {
    code_named(row, shell.team);
    row.word(shell.weapon);
    row.place(shell.position);
    row.vector(shell.velocity, speed_steps);
    row.number(shell.radius, size_steps);
}

void code_missile(Row& row, MissileState& missile) {
    code_named(row, missile.team);
    row.word(missile.weapon);
    row.place(missile.position);
    row.number(missile.heading, angle_steps);
    row.number(missile.speed, speed_steps);
    row.number(missile.turn_rate, 0.1F);
    code_named(row, missile.guidance);
    row.whole(missile.target);
}

void code_lob(Row& row, LobState& lob) {
    code_named(row, lob.team);
    row.place(lob.position);
    row.number(lob.height, share_steps);
    row.place(lob.landing);
    row.number(lob.blast_radius, size_steps);
    row.number(lob.progress, size_steps);
}

void code_mine(Row& row, MineState& mine) {
    code_named(row, mine.team);
    row.place(mine.position);
    row.number(mine.trigger_radius, size_steps);
    row.whole(mine.armed);
    row.whole(mine.tripped);
}

void code_flare(Row& row, FlareState& flare) {
    code_named(row, flare.team);
    row.place(flare.position);
    row.number(flare.burnt, share_steps);
}

void code_prop(Row& row, PropState& prop) {
    row.word(prop.kind);
    row.word(prop.wreck_of);
    row.place(prop.position);
    row.number(prop.angle, angle_steps);
    row.number(prop.radius, size_steps);
    row.whole(prop.burning);
}

void code_relay(Row& row, RelayState& relay) {
    row.word(relay.kind);
    row.place(relay.position);
    row.number(relay.radius, size_steps);
    row.whole(relay.link);
    row.whole(relay.sees);
}

void code_pickup(Row& row, PickupState& pickup) {
    row.word(pickup.kind);
    row.place(pickup.position);
}

void code_switch(Row& row, SwitchState& plate) {
    code_point(row, plate.position);
    code_point(row, plate.gate);
    row.whole(plate.pressed);
}

void code_arrival(Row& row, ArrivalState& arrival) {
    code_point(row, arrival.position);
    row.number(arrival.radius, size_steps);
    row.number(arrival.progress, share_steps);
    row.whole(arrival.ally);
}

void code_tile(Row& row, Tile& tile) {
    code_count(row, tile.x);
    code_count(row, tile.y);
}

void code_patch(Row& row, PatchState& patch) {
    code_tile(row, patch.tiles.first);
    code_tile(row, patch.tiles.last);
    code_named(row, patch.surface);
    row.number(patch.progress, share_steps);
    row.whole(patch.terrain);
}

void code_boss(Row& row, BossState& boss) {
    row.list(boss.phases, code_count);
    code_count(row, boss.health);
}

void code_stump(Row& row, StumpState& stump) {
    row.whole(stump.mounted_on);
    code_point(row, stump.offset);
    row.word(stump.sprite);
    row.number(stump.radius, size_steps);
    row.number(stump.progress, share_steps);
}

void code_light(Row& row, LightState& light) {
    code_named(row, light.shine);
    code_named(row, light.team);
    row.whole(light.bearer);
    row.place(light.position);
    row.number(light.reach, share_steps);
    row.number(light.heading, angle_steps);
    row.number(light.cone, angle_steps);
}

void code_tile_change(Row& row, TileChange& change) {
    code_tile(row, change.tile);
    code_named(row, change.surface);
    row.number(change.wear, share_steps);
    row.whole(change.terrain);
}

void code_event(Row& row, Event& event) {
    code_named(row, event.kind);
    code_point(row, event.at);
    row.number(event.heading, 1);
    code_named(row, event.team);
    row.whole(event.subject);
    row.word(event.name);
    row.number(event.size, size_steps);
    row.whole(event.by);
}

void code_arc(Row& row, Arc& arc) {
    std::vector<Vec2> kept;
    for (std::size_t index = 0; index + 1 < arc.points.size(); index += arc_stride) {
        kept.push_back(arc.points[index]);
    }
    if (!arc.points.empty()) {
        kept.push_back(arc.points.back());
    }
    row.list(kept, [](Row& inner, Vec2& point) { inner.vector(point, 32); });
    arc.points.clear();
    for (std::size_t index = 0; index + 1 < kept.size(); ++index) {
        for (std::size_t step = 0; step < arc_stride; ++step) {
            arc.points.push_back(mix(kept[index], kept[index + 1], static_cast<float>(step) / arc_stride));
        }
    }
    if (!kept.empty()) {
        arc.points.push_back(kept.back());
    }
    row.choice(arc.end, ArcEnd::untold);
    row.whole(arc.target);
    row.number(arc.blast_radius, size_steps);
    row.optional(arc.bend, code_named<Trick>);
    row.number(arc.turned, 1);
    row.whole(arc.destroys);
    row.whole(arc.comes_back);
}

void code_cockpit(Row& row, Cockpit& cockpit) {
    row.word(cockpit.missile_weapon);
    code_count(row, cockpit.missiles);
    code_count(row, cockpit.max_missiles);
    row.number(cockpit.missile_refill, share_steps);
    code_count(row, cockpit.special_rounds);
    code_count(row, cockpit.mines);
    code_count(row, cockpit.flares);
    row.number(cockpit.boost, share_steps);
    row.number(cockpit.shield, 10);
    row.number(cockpit.rapid_fire, 10);
    row.whole(cockpit.lock);
    row.list(cockpit.candidates, code_id);
    row.list(cockpit.contacts, code_id);
    row.list(cockpit.threats, code_id);
    row.list(cockpit.arcs, code_arc);
    code_count(row, cockpit.streak);
    row.number(cockpit.streak_left, share_steps);
    code_named(row, cockpit.boost_style);
    row.whole(cockpit.boost_ready);
}

void code_marker(Row& row, MarkerState& marker) {
    code_point(row, marker.position);
    row.whole(marker.to_shoot);
}

void code_radio(Row& row, RadioState& radio) {
    row.word(radio.speaker, longest_sentence);
    row.word(radio.text, longest_sentence);
    code_count(row, radio.age);
    code_count(row, radio.length);
}

void code_objective(Row& row, ObjectiveState& objective) {
    code_named(row, objective.goal);
    code_count(row, objective.done);
    code_count(row, objective.total);
    code_count(row, objective.wave);
    code_count(row, objective.waves);
    row.optional(objective.exit, code_point);
    row.choice(objective.defeat, Defeat::hopeless);
    row.word(objective.text, longest_sentence);
    row.list(objective.markers, code_marker);
    row.optional(objective.countdown, code_count);
    row.word(objective.reason, longest_sentence);
}

void code_upgrade(Row& row, UpgradeState& upgrade) {
    row.word(upgrade.name);
    code_count(row, upgrade.rank);
}

void code_award(Row& row, Award& award) {
    code_named(row, award.reason);
    code_point(row, award.at);
    row.whole(award.points);
    code_count(row, award.multiplier);
}

void code_standing(Row& row, Standing& standing) {
    row.whole(standing.score);
    code_count(row, standing.multiplier);
    row.number(standing.combo_meter, share_steps);
    code_count(row, standing.best_multiplier);
    code_count(row, standing.kills);
    row.list(standing.upgrades, code_upgrade);
    row.list(standing.offer, code_upgrade);
    row.list(standing.awards, code_award);
}

/// Gives a struct a row of its own, so that it has an end at which to grow.
template <class Part, class Code>
void code_part(Row& row, Part& part, Code code) {
    std::optional<Part> held = std::move(part);
    row.optional(held, code);
    part = std::move(held).value_or(Part{});
}

template <class Round>
void code_shooter(Row& row, Round& round) {
    row.whole(round.shooter);
}

void code_teamwork(Row& row, Cockpit& cockpit) {
    row.whole(cockpit.shared_lock);
    code_share(row, cockpit.revival);
    auto& [kills, bends, damage, spots, revives, downs] = cockpit.contribution;
    for (int* count : {&kills, &bends, &damage, &spots, &revives, &downs}) {
        code_count(row, *count);
    }
}

void code_round(Row& row, RoundState& round) {
    row.optional(round.winner, [](Row& inner, Seat& seat) { inner.whole(seat); });
    row.optional(round.closes_in, code_count);
}

void code_hand(Row& row, Hand& hand) {
    row.list(hand.upgrades, code_upgrade);
    row.list(hand.offer, code_upgrade);
}

void code_later_hands(Row& row, Standing& standing) {
    row.list(standing.later_hands, code_hand, most_seats - 1);
    row.optional(standing.choice_ends_in, code_count);
}

/// What a frame has only with several seats.
void code_company(Row& row, Frame& frame) {
    for (Cockpit& cockpit : std::span(frame.cockpits).subspan(1)) {
        code_part(row, cockpit, code_cockpit);
    }
    for (Cockpit& cockpit : frame.cockpits) {
        code_part(row, cockpit, code_teamwork);
    }
    row.list(frame.shells, code_shooter<ShellState>);
    row.list(frame.missiles, code_shooter<MissileState>);
    row.list(frame.lobs, code_shooter<LobState>);
    row.list(frame.mines, code_shooter<MineState>);
    row.optional(frame.standing, code_later_hands);
    row.optional(frame.round, code_round);
    if (frame.round && frame.round->winner >= frame.cockpits.size()) {
        throw Damaged("its winner has no seat");
    }
}

template <class Code>
void code_up_to_tanks(Row& row, Frame& frame, Code code_each_tank) {
    code_count(row, frame.tick);
    code_named(row, frame.outcome);
    code_part(row, frame.objective, code_objective);
    code_part(row, frame.cockpits.front(), code_cockpit);
    row.list(frame.tanks, code_each_tank);
}

} // namespace

void code_command(Row& row, Command& command) {
    row.whole(command.drive_x);
    row.whole(command.drive_y);
    const auto code_aim = [](Row& inner, AimPoint& aim) {
        inner.whole(aim.x);
        inner.whole(aim.y);
    };
    row.optional(command.aim, code_aim);
    for (bool* button : {&command.fire, &command.missile, &command.mine, &command.flare, &command.boost,
                         &command.lock, &command.unlock, &command.preview}) {
        row.whole(*button);
    }
    row.whole(command.choice);
    row.optional(command.lock_at, code_aim);
}

void skim_frame(Row& row, Frame& frame) {
    code_up_to_tanks(row, frame, code_pose);
}

void code_frame(Row& row, Frame& frame, std::size_t earlier_changes) {
    code_up_to_tanks(row, frame, code_tank);
    row.list(frame.shells, code_shell);
    row.list(frame.missiles, code_missile);
    row.list(frame.lobs, code_lob);
    row.list(frame.mines, code_mine);
    row.list(frame.flares, code_flare);
    row.list(frame.props, code_prop);
    row.list(frame.pickups, code_pickup);
    row.list(frame.switches, code_switch);
    row.list(frame.arrivals, code_arrival);
    row.list(frame.events, code_event);
    row.optional(frame.standing, code_standing);

    std::vector<TileChange>& changes = frame.tile_changes;
    row.whole(earlier_changes);
    const auto first_new =
        changes.begin() + static_cast<std::ptrdiff_t>(std::min(earlier_changes, changes.size()));
    std::vector<TileChange> added(first_new, changes.end());
    changes.erase(first_new, changes.end());
    row.list(added, code_tile_change);
    changes.insert(changes.end(), added.begin(), added.end());

    row.list(frame.patches, code_patch);
    row.list(frame.bosses, code_boss);
    row.list(frame.stumps, code_stump);
    code_share(row, frame.darkness);
    row.list(frame.lights, code_light);
    row.list(frame.relays, code_relay);
    row.optional(frame.radio, code_radio);
    row.word(frame.music);
    if (frame.cockpits.size() > 1) {
        code_company(row, frame);
    }
}

} // namespace ib::replay
