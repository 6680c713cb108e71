#include "tools/bot/senses.hpp"

#include "base/core/lowest.hpp"

#include <iterator>

namespace ib::bot {
namespace {

constexpr Vec2 half_screen{16, 8};   // tiles, at the usual zoom
constexpr float bush_sight = 2.5F;   // tiles within which a bush hides nothing
constexpr Seconds giveaway_time = 1; // for which a shot or a hit shows a tank in a bush
constexpr Ticks look_interval = 20;
constexpr float lane_length = 9; // tiles of a friend's line of fire that it keeps out of
constexpr Seconds absence = 15;  // after which a person who has not stirred is no longer waited for
constexpr int last_call = 6;     // seconds of a countdown, in which nobody is

} // namespace

Senses::Senses(const Rules& rules, const Scene& scene, const TankKind& own_kind, const Skill& skill,
               Handicap handicap, Seat seat, People people, Random random)
    : terrain_(rules, scene.terrain),
      known_{.rules = rules,
             .own_kind = own_kind,
             .terrain = terrain_,
             .skill = skill,
             .handicap = handicap,
             .last_looked = TileMap<Ticks>(terrain_.width(), terrain_.height(), -1),
             .shuttings = TileMap<std::uint8_t>(terrain_.width(), terrain_.height())},
      seat_(seat), people_(people), recent_(to_ticks(skill.reaction) + 2), attention_(random.next()) {}

const Knowledge& Senses::observe(const Frame& now) {
    if (frames_ == 0) { // a player sees the field before the battle starts
        std::ranges::fill(recent_, now);
        std::ranges::for_each(recent_, remove_hidden);
    }
    remove_hidden(recent_[frames_++ % recent_.size()] = now);
    const Frame& before = recent_[frames_ % recent_.size()];
    const Frame& seen = recent_[(frames_ + 1) % recent_.size()];

    sees_all_ = now.round.has_value();
    known_.tick = now.tick;
    known_.self = now.player(seat_);
    known_.cockpit = now.cockpits[seat_];
    known_.objective = seen.objective;
    known_.groping = !seen.lights.empty();
    place_screen(seen.player(seat_).position);
    if (frames_ % look_interval == 1) {
        mark_looked(seen);
    }
    follow_events(seen);
    watch_tanks(seen);
    follow_lead(seen, before);
    watch_ordnance(seen, before);
    watch_ground(seen);
    watch_scenery(seen);
    watch_friends(seen);
    return known_;
}

void Senses::place_screen(Vec2 player) {
    const auto centre = [](float wanted, float half, int tiles) {
        const auto size = static_cast<float>(tiles);
        return size <= 2 * half ? size / 2 : std::clamp(wanted, half, size - half);
    };
    screen_centre_ = {centre(player.x, half_screen.x, terrain_.width()),
                      centre(player.y, half_screen.y, terrain_.height())};
}

bool Senses::on_screen(Vec2 point) const {
    const Vec2 offset = point - screen_centre_;
    return sees_all_ || (std::abs(offset.x) <= half_screen.x && std::abs(offset.y) <= half_screen.y);
}

bool Senses::notices(Id id, Vec2 at) const {
    return on_screen(at) && Random(attention_ + number_of(id)).chance(known_.skill.alertness);
}

bool Senses::hidden(const Frame& seen, const TankState& tank) const {
    if (!tank.concealed || seen.seat_of(tank.id) || tank.id == seen.cockpits[seat_].lock ||
        distance(tank.position, seen.player(seat_).position) < bush_sight) {
        return false;
    }
    const auto shown = gave_itself_away_.find(tank.id);
    return shown == gave_itself_away_.end() || seen.tick - shown->second > to_ticks(giveaway_time);
}

void Senses::follow_events(const Frame& seen) {
    for (const Event& event : seen.events) {
        switch (event.kind) {
        case EventKind::shell_fired:
        case EventKind::missile_fired:
        case EventKind::lob_fired: gave_itself_away_[event.subject] = seen.tick; break;
        case EventKind::tank_hit:
        case EventKind::wall_broken:
        case EventKind::switch_pressed:
        case EventKind::objective_changed:
        case EventKind::tank_arrived:
            if (event.team != known_.self.team) {
                known_.last_progress = seen.tick;
            }
            break;
        default: break;
        }
    }
}

void Senses::watch_tanks(const Frame& seen) {
    std::swap(former_foes_, known_.foes);
    known_.foes.clear();
    const Vec2 player = seen.player(seat_).position;
    for (const TankState& tank : seen.tanks) {
        if (!is_hostile(tank.team) || tank.health == 0) {
            continue;
        }
        const bool pointed_out =
            tank.marked || distance(player, tank.position) <= known_.rules.battle.contact_range;
        if ((pointed_out || on_screen(tank.position)) && !hidden(seen, tank)) {
            known_.foes.push_back(on_screen(tank.position) ? foe_from(seen, tank) : contact_from(seen, tank));
            continue;
        }
        // It is taken to be where it was last seen, until the bot has been to look.
        if (const Foe* last = find_by_id(former_foes_, tank.id);
            last != nullptr && distance(player, last->position) > 2 * bush_sight) {
            Foe& foe = known_.foes.emplace_back(*last);
            foe.velocity = {};
            foe.windup = 0;
            foe.sight_line.clear();
            foe.in_view = foe.charging = false;
        }
    }
}

void Senses::follow_lead(const Frame& seen, const Frame& before) {
    for (const Foe& foe : former_foes_) {
        const TankState* last = find_by_id(before.tanks, foe.id);
        if (last != nullptr && last->obscurity > 0 && find_by_id(seen.tanks, foe.id) == nullptr) {
            known_.lead = foe.position;
        }
    }
    if (known_.lead && is_lit(seen, *known_.lead)) {
        known_.lead.reset();
    }
}

/// What it sees is a reaction old, so it allows for that.
Vec2 Senses::present_place_of(const Frame& seen, const TankState& tank) const {
    const Vec2 onward = tank.position + tank.velocity * to_seconds(known_.tick - seen.tick);
    return terrain_.under(onward).stops_tanks ? tank.position : onward;
}

/// A marker at the screen's edge tells where it is, and no more. The rest is memory, or a guess.
Foe Senses::contact_from(const Frame& seen, const TankState& tank) const {
    const TankKind& usual = known_.rules.enemies.front();
    const Foe guess{.radius = usual.radius, .health = usual.health, .kind = &usual};
    const Foe* last = find_by_id(former_foes_, tank.id);
    const Foe& recalled = last != nullptr ? *last : guess;
    const TankState* carrier = find_by_id(seen.tanks, tank.mounted_on);
    return {.id = tank.id,
            .position = tank.position,
            .radius = recalled.radius,
            .health = recalled.health,
            .jam_radius = recalled.jam_radius,
            .defences = recalled.defences,
            .shielded = tank.shielded, // the lock passes it by
            .marked = tank.marked || (carrier != nullptr && carrier->marked),
            .kind = recalled.kind};
}

Foe Senses::foe_from(const Frame& seen, const TankState& tank) const {
    Foe foe = contact_from(seen, tank);
    if (const TankKind* kind = find_named(known_.rules.enemies, tank.kind)) {
        foe.kind = kind;
    }
    if (seen.seat_of(tank.id)) {
        const auto hull =
            std::ranges::find(known_.rules.hulls, tank.sprite,
                              [](const Hull& one) -> const std::string& { return one.tank.sprite; });
        foe.kind = hull != known_.rules.hulls.end() ? &hull->tank : &known_.rules.player;
        foe.rival = true;
        foe.unlit = tank.obscurity >= 1;
    }
    foe.in_view = true;
    foe.radius = tank.radius;
    foe.position = present_place_of(seen, tank);
    foe.velocity = tank.velocity;
    foe.hull = tank.hull;
    foe.turret = tank.turret;
    foe.health = tank.health;
    foe.armour_arc = tank.armour_arc;
    foe.jam_radius = tank.jam_radius;
    foe.defences = tank.defences;
    foe.burst_radius = tank.burst_radius;
    foe.charging = tank.boosting && foe.rams();
    // Attention comes and goes: each tell has its own chance of being noticed.
    const auto spell = static_cast<std::uint32_t>(seen.tick / (2 * ticks_per_second));
    if (notices(Id{number_of(tank.id) + (spell << 16U)}, tank.position)) {
        foe.windup = tank.windup;
        foe.sight_line = tank.sight_line;
    }
    return foe;
}

void Senses::watch_ordnance(const Frame& seen, const Frame& before) {
    const Seconds delay = known_.skill.reaction;
    const auto keep_noticed = [&](auto& noticed, const auto& rounds) {
        noticed.clear();
        std::ranges::copy_if(rounds, std::back_inserter(noticed), [&](const auto& round) {
            return is_hostile(round.team) && notices(round.id, round.position);
        });
    };
    keep_noticed(known_.shells, seen.shells);
    keep_noticed(known_.mines, seen.mines);
    keep_noticed(known_.missiles, seen.missiles);
    for (MissileState& missile : known_.missiles) {
        missile.position +=
            direction(missile.heading + missile.turn_rate * delay / 2) * (missile.speed * delay) +
            terrain_.wind_at(missile.position) * delay;
        missile.heading += missile.turn_rate * delay;
    }
    known_.lobs.clear();
    for (const LobState& lob : seen.lobs) {
        const LobState* earlier = find_by_id(before.lobs, lob.id);
        if (lob.team != known_.self.team && earlier != nullptr && lob.progress > earlier->progress &&
            notices(lob.id, lob.landing)) {
            const Seconds left = (1 - lob.progress) / (lob.progress - earlier->progress) * tick_seconds;
            known_.lobs.push_back({lob.landing, lob.blast_radius, left - delay});
        }
    }
}

void Senses::watch_ground(const Frame& seen) {
    std::vector<sim::Terrain::Laying> layings;
    for (; changes_seen_ < seen.tile_changes.size(); ++changes_seen_) {
        const TileChange& change = seen.tile_changes[changes_seen_];
        layings.push_back({change.tile, change.terrain});
        if (known_.rules.terrain[layings.back().terrain].stops_tanks &&
            !terrain_.at(change.tile).stops_tanks && known_.shuttings[change.tile] < door_habit) {
            ++known_.shuttings[change.tile];
        }
    }
    terrain_.lay(layings);
}

void Senses::watch_scenery(const Frame& seen) {
    known_.clutter.clear();
    for (const PropState& prop : seen.props) {
        const PropKind* kind = find_named(known_.rules.props, prop.kind);
        if (kind != nullptr && kind->stops_shots && on_screen(prop.position)) {
            known_.clutter.push_back(
                {prop.position, prop.radius, kind->blast.radius, kind->health > 0, prop.burning});
        }
    }
    known_.escorts.clear();
    for (const TankState& tank : seen.tanks) {
        if (tank.is_escort() && !tank.shielded) {
            known_.escorts.push_back({tank.position, tank.velocity, tank.mark == Mark::waiting});
        }
        if (tank.id == seen.objective.base) {
            known_.base = tank.position;
        }
        const bool in_the_way =
            tank.team == known_.self.team && tank.id != known_.self.id && tank.health > 0 && !tank.ally;
        if (in_the_way && (tank.id == seen.objective.base || on_screen(tank.position))) {
            known_.clutter.push_back({.position = tank.position,
                                      .radius = tank.radius,
                                      .is_friend = tank.id != seen.objective.base});
        }
    }
    known_.pickups.clear();
    for (const PickupState& pickup : seen.pickups) {
        if (on_screen(pickup.position)) {
            pickups_seen_.insert(pickup.id);
        }
        if (pickups_seen_.contains(pickup.id)) {
            known_.pickups.push_back(pickup);
        }
    }
    known_.switches.clear();
    for (const SwitchState& plate : seen.switches) {
        if (!plate.pressed && known_.last_looked[tile_at(plate.position)] >= 0) {
            known_.switches.push_back(plate.position);
        }
    }
    known_.relays = seen.relays;
    known_.coming_harm = seen.patches;
    std::erase_if(known_.coming_harm,
                  [&](const PatchState& patch) { return !known_.rules.terrain[patch.terrain].hurts(); });
    known_.arrivals = seen.arrivals;
    std::erase_if(known_.arrivals,
                  [&](const ArrivalState& arrival) { return arrival.ally || !on_screen(arrival.position); });
}

Friend Senses::friend_from(const Frame& seen, Seat seat) const {
    const TankState& tank = seen.player(seat);
    Friend other{.id = tank.id,
                 .position = present_place_of(seen, tank),
                 .velocity = tank.velocity,
                 .radius = tank.radius,
                 .health = static_cast<float>(tank.health) / static_cast<float>(tank.max_health),
                 .lock = seen.cockpits[seat].lock,
                 .person = people_[seat]};
    if (const auto fired = gave_itself_away_.find(tank.id);
        other.alive() && fired != gave_itself_away_.end() &&
        seen.tick - fired->second <= to_ticks(giveaway_time)) {
        const Vec2 end = other.position + direction(tank.turret) * lane_length;
        const auto wall = terrain_.cast(other.position, end);
        other.lane = (wall ? wall->point : end) - other.position;
    }
    return other;
}

void Senses::watch_friends(const Frame& seen) {
    known_.friends.clear();
    Lowest<std::optional<Vec2>> leader;
    for (Seat seat = 0; seat < seen.cockpits.size(); ++seat) {
        if (seat == seat_ || seen.player(seat).team != known_.self.team) {
            continue;
        }
        const Friend& other = known_.friends.emplace_back(friend_from(seen, seat));
        if (!other.alive() || other.lane != Vec2{} ||
            distance(other.velocity, terrain_.carry_at(other.position)) > 1) {
            last_stirred_[seat] = seen.tick;
        }
        if (other.person && other.alive() && seen.tick - last_stirred_[seat] < to_ticks(absence)) {
            leader.offer(other.position, distance(other.position, known_.self.position));
        }
    }
    const bool time_presses = seen.objective.countdown.value_or(last_call + 1) <= last_call;
    known_.leader = time_presses || seen.round ? std::nullopt : leader.thing;
    for (Foe& foe : known_.foes) {
        foe.under_way = 0;
    }
    for (const MissileState& missile : seen.missiles) {
        if (Foe* foe = find_by_id(known_.foes, missile.target);
            foe != nullptr && find_by_id(known_.friends, missile.shooter) != nullptr &&
            terrain_.clear_between(missile.position, foe->position)) {
            const Weapon* weapon = find_named(known_.rules.weapons, missile.weapon);
            foe->under_way += weapon != nullptr ? weapon->damage : 0;
        }
    }
}

bool Senses::is_lit(const Frame& seen, Vec2 point) const {
    return !known_.groping || std::ranges::any_of(seen.lights, [&](const LightState& light) {
        return light.falls_on(terrain_, point);
    });
}

void Senses::mark_looked(const Frame& seen) {
    for (const Tile tile :
         TileBlock{tile_at(screen_centre_ - half_screen), tile_at(screen_centre_ + half_screen)}) {
        if (known_.last_looked.contains(tile)) {
            Ticks& looked = known_.last_looked[tile];
            const bool seen_into =
                !terrain_.at(tile).conceals || distance(centre_of(tile), known_.self.position) < bush_sight;
            looked = seen_into && is_lit(seen, centre_of(tile)) ? known_.tick : std::max(looked, 0);
        }
    }
}

} // namespace ib::bot
