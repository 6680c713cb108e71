#include "tools/range/firing_range.hpp"

#include "content/formats/data_file.hpp"
#include "rules/sim/shots/launching.hpp"
#include "rules/sim/snapshot.hpp"
#include "rules/sim/tick.hpp"

#include <array>

namespace ib::range {
namespace {

/// Long enough for the last explosion to clear.
constexpr Ticks aftermath = 100;
/// More than the fastest missile of the range flies in a tick, in tiles.
constexpr float longest_step = 0.55F;
constexpr int drone_health = 1000;
/// Whatever the data says, a hit must show, and the drone must outlast every missile.
constexpr int hardest_hit = drone_health / 10;

Tile read_tile(DataTable& table, std::string_view key, const Level& field) {
    std::vector<float> pair;
    table.numbers(key, pair, {0, 512});
    const Tile tile = pair.size() == 2 ? tile_at({pair[0], pair[1]}) : Tile{-1, -1};
    if (!field.terrain.contains(tile)) {
        table.error(key, "'" + std::string(key) + "' must be [column, row], on the range");
    }
    return tile;
}

Lane read_lane(const std::string& name, DataTable& table, const Level& field) {
    Lane lane{.name = name, .start = read_tile(table, "start", field)};
    table.number("heading", lane.heading, {-360, 360});
    table.number("speed", lane.speed, {0.1F, 50});
    table.number("turn_rate", lane.turn_rate, {-720, 720});
    table.number("reverse_every", lane.reverse_every, {0, 60});
    return lane;
}

/// A drone that holds its course exactly, whatever hits it.
Level field_with_drone(const Rules& rules, const Plan& plan, const Lane& lane) {
    auto drone = std::make_shared<TankKind>(*find_named(rules.enemies, "drone"));
    drone->parts.clear();
    drone->health = drone_health;
    drone->mass = 1000;
    drone->speed = lane.speed;
    drone->acceleration = 10'000;
    Level level = plan.field;
    level.enemies.push_back({.kind = drone, .at = lane.start, .facing = lane.heading});
    return level;
}

/// The rules, after lining the field's upwind edge with fans that blow right across it.
Rules with_crosswind(Rules rules, Level& field, float wind) {
    if (wind != 0) {
        TerrainKind fan = *find_named(rules.terrain, "steel");
        fan.look = "fan";
        fan.flow = {.towards = wind > 0 ? Way::right : Way::left,
                    .wind = std::abs(wind),
                    .wind_reach = field.terrain.width()};
        for (Tile tile{wind > 0 ? 0 : field.terrain.width() - 1, 0}; field.terrain.contains(tile); ++tile.y) {
            field.terrain[tile] = static_cast<TerrainId>(rules.terrain.size());
        }
        rules.terrain.push_back(std::move(fan));
    }
    return rules;
}

Degrees lane_turn_rate(const Lane& lane, Ticks tick) {
    const Ticks leg = to_ticks(lane.reverse_every);
    return leg > 0 && tick / leg % 2 == 1 ? -lane.turn_rate : lane.turn_rate;
}

Weapon range_missile(const Weapon& missile, const Shot& shot, Guidance law) {
    Weapon weapon = missile;
    weapon.round = Round::missile;
    weapon.damage = std::clamp(missile.damage, 1, hardest_hit);
    weapon.blast.damage = std::min(missile.blast.damage, hardest_hit);
    weapon.speed = shot.speed;
    weapon.homing.guidance = law;
    weapon.homing.navigation_ratio = shot.navigation_ratio;
    weapon.homing.turn_rate = shot.turn_rate;
    return weapon;
}

/// How near the drone's centre the missile would have come, had its last tick's motion gone on.
float projected_miss(const Track& track, const std::vector<Vec2>& drone) {
    const std::size_t last = track.points.size() - 1;
    const Vec2 now = drone[last] - track.points[last];
    return last == 0 ? length(now)
                     : std::abs(cross(normalized(now - (drone[last - 1] - track.points[last - 1])), now));
}

/// Adds this tick to a track, or on the tick that its missile ends, closes it.
void follow(Track& track, Id missile_id, const sim::World& world, const std::vector<Vec2>& drone) {
    if (const sim::Missile* missile = find_by_id(world.missiles, missile_id)) {
        const float range = distance(missile->flight.position, drone.back());
        track.miss_distance = track.points.empty() ? range : std::min(track.miss_distance, range);
        track.points.push_back(missile->flight.position);
        track.turn_rates.push_back(missile->flight.turn_rate);
        track.turning += std::abs(missile->flight.turn_rate) * tick_seconds;
    } else if (track.points.size() + 1 == drone.size() && !track.points.empty()) {
        track.hit = std::ranges::any_of(world.events, [&](const Event& event) {
            const bool struck_here = distance(event.at, track.points.back()) <= longest_step;
            return event.kind == EventKind::tank_hit && struck_here;
        });
        track.miss_distance = track.hit ? projected_miss(track, drone) : track.miss_distance;
    }
}

} // namespace

std::optional<Plan> parse_plan(const SourceFile& source, const Rules& rules, Diagnostics& diagnostics) {
    Plan plan{.first_shot = {.laws = {Guidance::proportional}}};
    plan.field.player = rules.player;
    const ReadResult result =
        parse_data(source.bytes, source.name, formats::data, diagnostics, [&](DataTable& table) {
            Tile size;
            table.integer("width", size.x, {4, 128});
            table.integer("height", size.y, {4, 128});
            plan.field.terrain = {size.x, size.y, terrain_id(rules, "floor")};
            plan.field.start = read_tile(table, "launcher", plan.field);
            table.number("navigation_ratio", plan.first_shot.navigation_ratio, {1, 8});
            table.number("speed", plan.first_shot.speed, {8, 24});
            table.number("turn_rate", plan.first_shot.turn_rate, {30, 360});
            table.each_table([&](const std::string& name, DataTable& lane) {
                plan.lanes.push_back(read_lane(name, lane, plan.field));
            });
            if (plan.lanes.empty() || !rules.player.launcher ||
                find_named(rules.enemies, "drone") == nullptr) {
                table.error(
                    "",
                    "the range needs a table for at least one lane, a player with a launcher, and a drone");
            }
        });
    return result == ReadResult::good ? std::optional(plan) : std::nullopt;
}

Scene scene_of(const Rules& rules, const Plan& plan, const Shot& shot) {
    Level field = plan.field;
    const Rules windy = with_crosswind(rules, field, shot.wind);
    return sim::scene_of(windy, field);
}

Run fly(const Rules& rules, const Plan& plan, const Shot& shot) {
    const Lane& lane = plan.lanes[shot.lane];
    Level level = field_with_drone(rules, plan, lane);
    const Rules windy = with_crosswind(rules, level, shot.wind);
    std::vector<Weapon> weapons;
    Run run;
    for (const Guidance law : shot.laws) {
        weapons.push_back(range_missile(*level.player.launcher, shot, law));
        run.tracks.push_back({.law = law});
    }

    sim::World world(windy, level, {});
    sim::Tank& launcher = world.players().front();
    const sim::Tank& drone = world.tanks.back();
    launcher.hull = launcher.turret = wrapped(plan.line_to(shot.lane) + shot.launch);
    launcher.aim = drone.position;
    run.frames.push_back(sim::frame_of(world));

    std::vector<Id> missiles;
    for (const Weapon& weapon : weapons) {
        sim::launch(world, launcher, weapon, 0);
        missiles.push_back(world.last_id);
    }
    run.frames.front().events = world.events;

    Degrees course = lane.heading;
    for (Ticks wait = aftermath; !world.missiles.empty() || !count_down(wait);) {
        std::array<Command, 2> commands;
        course += lane_turn_rate(lane, world.tick) * tick_seconds;
        commands[1].set_drive(world.missiles.empty() ? Vec2{} : direction(course));
        sim::run_tick(world, commands);
        run.frames.push_back(sim::frame_of(world));
        run.drone.push_back(drone.position);
        for (std::size_t index = 0; index < missiles.size(); ++index) {
            follow(run.tracks[index], missiles[index], world, run.drone);
        }
    }
    return run;
}

} // namespace ib::range
