#include "rules/sim/shots/tricks.hpp"

#include "rules/sim/ledger.hpp"

#include <utility>

namespace ib::sim {
namespace {

/// Since a shot last did anything. No chain of barrels has so long a pause.
constexpr Ticks shot_memory = 10 * ticks_per_second;

bool is_judged(const World& world, Id shooter) {
    return world.rules.battle.tricks.enabled && world.find_player(shooter) != nullptr &&
           world.outcome == Outcome::running;
}

ShotRecord& record_of(World& world, const Origin& shot) {
    std::vector<ShotRecord>& records = world.tally.shots;
    std::erase_if(records, [&](const ShotRecord& old) { return world.tick - old.last_deed > shot_memory; });
    const auto known = std::ranges::find(records, shot, &ShotRecord::shot);
    ShotRecord& record = known != records.end() ? *known : records.emplace_back(ShotRecord{.shot = shot});
    record.last_deed = world.tick;
    return record;
}

/// A shot earns each trick once, and lengthens the streak once, however many rounds it has.
void award(World& world, const Origin& shot, Trick trick, Event event) {
    ShotRecord& record = record_of(world, shot);
    const auto index = static_cast<std::size_t>(trick);
    if (record.earned[index]) {
        return;
    }
    Tank& player = *find_by_id(world.tanks, shot.shooter);
    player.streak = {.length = std::max(1, streak_of(world, player) + (record.earned.none() ? 1 : 0)),
                     .ends = world.tick + to_ticks(world.rules.battle.tricks.streak_time)};
    record.earned.set(index);
    ++world.tally.tricks[index];
    player.contribution.bends += trick == Trick::bend ? 1 : 0;
    world.tally.best_streak = std::max(world.tally.best_streak, player.streak.length);

    event.kind = EventKind::trick;
    event.team = player.team;
    event.name = name_of(trick);
    event.by = player.id;
    world.post(std::move(event));
}

void return_missile(World& world, const Missile& missile) {
    Tank& player = *find_by_id(world.tanks, missile.origin.shooter);
    Mount& rack = player.launcher;
    if (earns_missile(world, player, rack.rounds)) {
        ++rack.rounds;
        world.post({EventKind::missile_returned, missile.flight.position, missile.flight.heading, player.team,
                    player.id, rack.weapon->name});
    }
}

bool is_gap(const Terrain& terrain, Tile tile) {
    const auto walled = [&](Tile side) {
        return terrain.at(tile + side).stops_shots && terrain.at(tile - side).stops_shots;
    };
    return walled({1, 0}) || walled({0, 1});
}

} // namespace

std::optional<Trick> bend_of(const TrickTuning& tuning, Degrees turned, bool was_hidden) {
    if (!tuning.enabled || !was_hidden || turned < tuning.bend_angle) {
        return std::nullopt;
    }
    return turned >= tuning.hairpin_angle ? Trick::hairpin : Trick::bend;
}

std::optional<Trick> bend_of(const World& world, const Missile& missile, Id victim) {
    return bend_of(world.rules.battle.tricks, missile.flight.turned,
                   std::ranges::count(missile.hidden, victim) > 0);
}

bool earns_missile(const World& world, const Tank& player, int in_rack) {
    const Weapon* launcher = player.launcher.weapon;
    return world.rules.battle.tricks.returns_missile && !world.level.puzzle && launcher != nullptr &&
           in_rack < launcher->magazine;
}

std::vector<Id> hidden_from(const World& world, const Tank& tank, const Weapon& weapon, Vec2 from) {
    std::vector<Id> hidden;
    if (is_judged(world, tank.id)) {
        for (const Tank& other : world.tanks) {
            if (other.team != tank.team && distance(from, other.position) < shell_reach(weapon) &&
                !world.terrain.clear_between(from, other.position)) {
                hidden.push_back(other.id);
            }
        }
    }
    return hidden;
}

void watch_for_gaps(const World& world, Missile& missile) {
    const bool in_gap = is_gap(world.terrain, tile_at(missile.flight.position));
    Threading& stage = missile.threading;
    if (stage == Threading::launched && !in_gap) {
        stage = Threading::in_the_open;
    } else if (stage == Threading::in_the_open && in_gap) {
        stage = Threading::in_a_gap;
    } else if (stage == Threading::in_a_gap && !in_gap) {
        stage = Threading::through;
    }
}

void judge_missile(World& world, const Missile& missile, const Tank& victim) {
    if (!is_judged(world, missile.origin.shooter)) {
        return;
    }
    const Flight& flight = missile.flight;
    const auto earn = [&](Trick trick, bool earned) {
        if (earned) {
            note_manner(world, victim, from_name<Manner>(name_of(trick)).value());
            award(world, missile.origin, trick,
                  {.at = flight.position,
                   .heading = flight.heading,
                   .subject = missile.id,
                   .size = flight.turned});
        }
    };
    const auto bend = bend_of(world, missile, victim.id);
    earn(Trick::bend, bend.has_value());
    earn(Trick::hairpin, bend == Trick::hairpin);
    earn(Trick::needle, missile.threading == Threading::through);
    earn(Trick::backstab, victim.kind->armour_arc > 0);
    if (!missile.relays.empty()) {
        note_manner(world, victim, Manner::relay);
    }
    note_best(world, Measure::relays, static_cast<int>(missile.relays.size()));
    note_best(world, Measure::turned, bend ? static_cast<int>(std::lround(flight.turned)) : 0);
    note_best(world, Measure::range, static_cast<int>(distance(missile.launched_from, victim.position)));
    if (bend && !victim.alive()) {
        world.tally.bend_kills += victim.kind->next_phase.empty() ? 1 : 0;
        find_by_id(world.tanks, victim.id)->felled_by_bend = true;
        return_missile(world, missile);
    }
}

void judge_shell(World& world, const Shell& shell, const Tank& victim) {
    if (is_judged(world, shell.origin.shooter) && shell.bounced && victim.team != shell.origin.team) {
        note_manner(world, victim, Manner::bank);
        note_best(world, Measure::bounces, shell.origin.weapon->bounces - shell.bounces_left);
        award(world, shell.origin, Trick::bank,
              {.at = shell.position, .heading = heading_of(shell.velocity), .subject = shell.id});
    }
}

void judge_kill(World& world, const Origin& shot, const Tank& victim) {
    const int kills = is_judged(world, shot.shooter) ? ++record_of(world, shot).kills : 0;
    note_best(world, Measure::one_shot, kills);
    if (kills == 2) {
        award(world, shot, Trick::double_kill, {.at = victim.position});
    }
}

void judge_interception(World& world, const Shell& shell) {
    if (is_judged(world, shell.origin.shooter)) {
        award(world, shell.origin, Trick::intercept,
              {.at = shell.position, .heading = heading_of(shell.velocity), .subject = shell.id});
    }
}

int streak_of(const World& world, const Tank& player) {
    return world.tick < player.streak.ends ? player.streak.length : 0;
}

} // namespace ib::sim
