#pragma once

#include "rules/ai/minds.hpp"
#include "rules/match/match.hpp"
#include "rules/sim/world.hpp"

#include <fmt/format.h>

#include <ranges>
#include <tuple>

// Compares all that two battles hold, which is more than their hashes cover.
//
//     EXPECT_EQ(first_difference(one, other), "");   // or "tick 90: world.tanks[3].team: 1 against 0"

namespace ib::test {
namespace whole_state {

/// Values to compare, and their names, parted by commas.
template <class... Values>
struct Members {
    std::string_view names;
    std::tuple<Values...> values;
};

template <class... Values>
Members<Values...> listed(std::string_view names, Values&&... values) {
    return {names, {std::forward<Values>(values)...}};
}

// A structured binding must name every member, so a new one stops the build until it is listed here.
#define IB_ALL_MEMBERS(Type, ...)                                                                            \
    inline auto members_of(const Type& whole) {                                                              \
        const auto& [__VA_ARGS__] = whole;                                                                   \
        return listed(#__VA_ARGS__, __VA_ARGS__);                                                            \
    }

IB_ALL_MEMBERS(Vec2, x, y)
IB_ALL_MEMBERS(Tile, x, y)
IB_ALL_MEMBERS(AimPoint, x, y)
IB_ALL_MEMBERS(Command, drive_x, drive_y, aim, fire, missile, mine, flare, boost, lock, lock_at, unlock,
               choice, preview)
IB_ALL_MEMBERS(Event, kind, at, heading, team, subject, name, size, by)
IB_ALL_MEMBERS(TileChange, tile, surface, wear, terrain)
IB_ALL_MEMBERS(UpgradeState, name, rank)
IB_ALL_MEMBERS(Hand, upgrades, offer)
IB_ALL_MEMBERS(Contribution, kills, bends, damage, spots, revives, downs)
IB_ALL_MEMBERS(Standing, score, multiplier, combo_meter, best_multiplier, kills, upgrades, offer, awards,
               later_hands, choice_ends_in)
IB_ALL_MEMBERS(EnemyPlacement, kind, at, facing, patrol, marked, raider, alert, asleep, tag, team, extra)
IB_ALL_MEMBERS(HintState, number, shown, followed)
IB_ALL_MEMBERS(then::Say, text, speaker)
IB_ALL_MEMBERS(then::End, won, reason)
IB_ALL_MEMBERS(Objective, goal, at, seconds, base_health, text, marker, target, countdown)

IB_ALL_MEMBERS(sim::Mount, weapon, rounds, reloading, refilled, winding, salvo_left, salvo_wait)
IB_ALL_MEMBERS(sim::BoostState, meter, active, winding, barred)
IB_ALL_MEMBERS(sim::Streak, length, ends)
IB_ALL_MEMBERS(sim::Stump, kind, offset, wait)
IB_ALL_MEMBERS(sim::Tank, id, team, kind, placement, is_player, start, body, position, velocity, hull, turret,
               command, aim, health, max_health, last_hit, last_hit_by, damage_dealt, mercy, shield,
               rapid_fire, gun, launcher, mines, flares, special, launch_random, boost, lock, streak,
               repairing, repair_progress, mounted_on, mount_offset, living_parts, stumps, phase,
               felled_by_bend, home, shut, obscurity, ground_mercy, shots, law, contribution, revival,
               stranded, threat)
IB_ALL_MEMBERS(sim::Origin, family, shooter, team, weapon, fired, foreseen)
IB_ALL_MEMBERS(sim::Seeker, tracking, sight_line, sight_rate, error, error_rate, error_sum)
IB_ALL_MEMBERS(sim::Flight, homing, full_speed, position, heading, motor_speed, speed, turn_rate, turned, age,
               seeker, making_room, flank, swung)
IB_ALL_MEMBERS(sim::Trajectory, position, velocity, height, climb, age, duration, landing)
IB_ALL_MEMBERS(sim::Shell, id, origin, position, velocity, bounces_left, bounced, life, spent)
IB_ALL_MEMBERS(sim::Missile, id, origin, flight, target, hidden, threading, launched_from, stolen, relays,
               spotter, spent)
IB_ALL_MEMBERS(sim::Lob, id, origin, trajectory, spent)
IB_ALL_MEMBERS(sim::Mine, id, origin, position, age, fuse, spent)
IB_ALL_MEMBERS(sim::Flare, id, origin, position, velocity, life, spent)
IB_ALL_MEMBERS(sim::Prop, id, kind, wreck_of, body, position, angle, health, pinned, fuse, broken_by, tag,
               spent)
IB_ALL_MEMBERS(sim::Relay, id, kind, position, link)
IB_ALL_MEMBERS(sim::Pickup, id, kind, position, tag, spent)
IB_ALL_MEMBERS(sim::Switch, position, tag, opens, pressed)
IB_ALL_MEMBERS(sim::Arrival, placement, wait)
IB_ALL_MEMBERS(sim::Groundwork, lay, wait, warning)
IB_ALL_MEMBERS(sim::Count, times, last)
IB_ALL_MEMBERS(sim::Share, done, total)
IB_ALL_MEMBERS(sim::Orders, woken, post, postings)
IB_ALL_MEMBERS(sim::TagRecord, fates, bodies, pickups, orders, extras_destroyed)
IB_ALL_MEMBERS(sim::TriggerRecord, fired, promised, lapsed, occasions)
IB_ALL_MEMBERS(sim::Particulars, of, who, weapon, manners)
IB_ALL_MEMBERS(sim::LedgerLine, deed, what, count)
IB_ALL_MEMBERS(sim::Blow, victim, deed, what)
IB_ALL_MEMBERS(sim::ChallengeRecord, done_once, broken, holds)
IB_ALL_MEMBERS(sim::Story, triggers, cues, tags, deeds, tricks, ledger, blows, measures, challenges, driven,
               left, last_enrolled, objective, goal_set, countdown_set, enemies, marked, ending, hopeless,
               radio, radio_age, hint, music)
IB_ALL_MEMBERS(sim::Progress, waves_called, last_wave, arrivals, groundworks, phase, destroyed,
               marked_destroyed, base, defeat, escorts_lost, unarmed, stillness)
IB_ALL_MEMBERS(sim::ShotRecord, shot, kills, earned, last_deed)
IB_ALL_MEMBERS(sim::Tally, kills, bend_kills, tricks, best_streak, shots)
IB_ALL_MEMBERS(FlashKind, reach, time)
IB_ALL_MEMBERS(sim::Flash, position, kind, age)
IB_ALL_MEMBERS(sim::Night, darkness, change, flashes)
IB_ALL_MEMBERS(sim::Mirror, upright, at)
IB_ALL_MEMBERS(sim::World, rules, level, script, difficulty, assists, seats, friendly_fire, rules_version,
               tick, outcome, progress, story, tally, night, random, last_id, physics, terrain, tanks, shells,
               missiles, lobs, mines, flares, props, pickups, switches, relays, events)

IB_ALL_MEMBERS(ai::Senses, awareness, since, target, target_since, last_known, range, in_range, in_sight,
               has_shot, breaching, friend_in_way, mirror, noticed_at, shot_since, hit_felt, just_hit)
IB_ALL_MEMBERS(ai::DrivingState, errand, route, goal, planned_at, revision, strayed, until, wanted_pace, pace)
IB_ALL_MEMBERS(ai::TrafficState, waypoint, way, speed, swerve, side, brake, queued_until, pressed_until,
               shoving_until, next_request, yielding_to, rank, milestone, milestone_at)
IB_ALL_MEMBERS(ai::PatrolState, next_stop, recent, sightseeing, waiting, postings)
IB_ALL_MEMBERS(ai::Aim, target_velocity, error, with_launcher, ram_line)
IB_ALL_MEMBERS(ai::Trial, began, damage_dealt)
IB_ALL_MEMBERS(ai::Stalemate, spot, wasted, single_minded_until, next_detour)
IB_ALL_MEMBERS(ai::Learning, kind, weights)
IB_ALL_MEMBERS(ai::Mind, id, kind, random, tactic, tactic_since, close, senses, journey, traffic, patrol, aim,
               trial, stalemate, learning, slot, flanking, orbit, next_flank, next_cover)

#undef IB_ALL_MEMBERS

// What a class shows of itself, and of data what a battle can change.
inline auto members_of(const Random& random) {
    return listed("state", random.state());
}
template <std::size_t Count>
auto members_of(const std::bitset<Count>& bits) {
    return listed("bits", bits.to_ulong());
}
inline auto members_of(const nav::Route& route) {
    return listed("ahead", route.ahead());
}
inline auto members_of(const sim::Terrain& terrain) {
    return listed("changes", terrain.changes());
}
inline auto members_of(const sim::Physics& /*physics*/) {
    return listed("");
} // its bodies are compared where they are owned
inline auto members_of(const sim::Body& body) {
    return listed("exists, position, velocity", static_cast<bool>(body), body ? body.position() : Vec2{},
                  body ? body.velocity() : Vec2{});
}
inline auto members_of(const Homing& homing) {
    return listed("guidance, navigation_ratio, turn_rate, start_delay", homing.guidance,
                  homing.navigation_ratio, homing.turn_rate, homing.start_delay);
}
inline auto members_of(const Difficulty& difficulty) {
    return listed("name, enemy_shot_speed, enemy_turret, enemy_reload", difficulty.name,
                  difficulty.enemy_shot_speed, difficulty.enemy_turret, difficulty.enemy_reload);
}
inline auto members_of(const Award& award) {
    return listed("reason, at, points", award.reason, award.at, award.points);
}
inline auto members_of(const Rules& /*rules*/) {
    return listed("");
}
inline auto members_of(const Script& /*script*/) {
    return listed("");
}
inline auto members_of(const then::Lay& lay) {
    return listed("first", lay.patches.front().tiles.first);
}
inline auto members_of(const Assists& /*assists*/) {
    return listed("");
}
/// The hash comes last, to stand for what a referee keeps to itself.
inline auto members_of(const match::Match& match) {
    return listed("world, minds, learning, standing, hash", match.world(), match.minds().all(),
                  match.minds().learning(), match.frame().standing, match.hash());
}

inline std::string_view name_at(std::string_view names, std::size_t index) {
    for (; index > 0; --index) {
        names.remove_prefix(names.find(", ") + 2);
    }
    return names.substr(0, names.find(','));
}

/// The path to the first value that differs, and the two values. Empty if none does.
template <class Value>
std::string difference(const Value& a, const Value& b) {
    std::string found;
    if constexpr (std::is_enum_v<Value>) {
        found = difference(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
    } else if constexpr (std::is_arithmetic_v<Value> || std::is_convertible_v<Value, std::string_view>) {
        found = a == b ? "" : fmt::format(": {} against {}", a, b);
    } else if constexpr (std::ranges::range<Value>) {
        found = a.size() == b.size() ? "" : ".size" + difference(a.size(), b.size());
        for (std::size_t index = 0; found.empty() && index < a.size(); ++index) {
            const std::string inner = difference(a[index], b[index]);
            found = inner.empty() ? inner : fmt::format("[{}]{}", index, inner);
        }
    } else if constexpr (requires { *a; }) {
        found = a && b ? difference(*a, *b) : difference(static_cast<bool>(a), static_cast<bool>(b));
    } else if constexpr (requires { members_of(a); }) {
        const auto ours = members_of(a);
        const auto theirs = members_of(b);
        const auto differs = [&](std::size_t index, const auto& one, const auto& other) {
            const std::string inner = difference(one, other);
            found = inner.empty() ? inner : fmt::format(".{}{}", name_at(ours.names, index), inner);
            return !found.empty();
        };
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            static_cast<void>(
                (differs(Index, std::get<Index>(ours.values), std::get<Index>(theirs.values)) || ...));
        }(std::make_index_sequence<std::tuple_size_v<decltype(ours.values)>>{});
    } else { // a level, or a kind of something
        found = difference(a.name, b.name);
    }
    return found;
}

} // namespace whole_state

/// Where two battles part, or nothing if they are the same.
inline std::string first_difference(const match::Match& a, const match::Match& b) {
    const std::string found = whole_state::difference(a, b);
    return found.empty() ? found : fmt::format("tick {}: {}", a.ticks(), found.substr(1));
}

} // namespace ib::test
