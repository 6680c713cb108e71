#include "tools/bench/horde.hpp"

#include "base/core/random.hpp"
#include "content/levels/read_level.hpp"
#include "rules/sim/world.hpp"
#include "tools/bench/stopwatch.hpp"

#include <cmath>
#include <span>
#include <stdexcept>

namespace ib::bench {
namespace {

constexpr double tiles_for_each_gunner = 128.0 * 128 / 1000;
constexpr int smallest_horde_side = 32;
constexpr int clearing_reach = 8; // tiles from the middle
/// Each plot holds one wall, and keeps its last row and column open, so that nobody is shut in.
constexpr int plot_side = 6;
constexpr Seconds lap_time = 5;
/// Left untimed: every crew is startled at first, and stands still.
constexpr Ticks horde_warm_up = ticks_per_second;

bool in_clearing(const TileMap<char>& map, Tile tile) {
    return std::abs(tile.x - map.width() / 2) <= clearing_reach &&
           std::abs(tile.y - map.height() / 2) <= clearing_reach;
}

void raise_wall(TileMap<char>& map, Tile plot, Random& random) {
    const int length = 2 + random.below(plot_side - 2);
    const int along = random.below(plot_side - length);
    const int across = random.below(plot_side - 1);
    const bool upright = random.chance(0.5F);
    const char letter = random.chance(0.25F) ? '%' : '#';
    for (int step = along; step < along + length; ++step) {
        const Tile tile = plot + (upright ? Tile{across, step} : Tile{step, across});
        if (map.contains(tile) && !in_clearing(map, tile)) {
            map[tile] = letter;
        }
    }
}

std::string horde_level_text(int gunners, Random random) {
    const int side = std::max(smallest_horde_side,
                              static_cast<int>(std::lround(std::sqrt(gunners * tiles_for_each_gunner))));
    TileMap<char> map(side, side, '.');
    map.for_each_tile([&](Tile tile) {
        if (tile.x % plot_side == 1 && tile.y % plot_side == 1) {
            raise_wall(map, tile, random);
        }
    });
    map[{side / 2, side / 2 - clearing_reach / 2}] = 'P';
    for (int placed = 0; placed < gunners;) {
        const Tile tile{random.below(side), random.below(side)};
        if (map[tile] == '.' && !in_clearing(map, tile)) {
            map[tile] = 'g';
            ++placed;
        }
    }
    std::string text = "map = '''\n";
    map.for_each_tile([&](Tile tile) {
        text += map[tile];
        text += tile.x + 1 == side ? "\n" : "";
    });
    return text + "'''\n";
}

} // namespace

match::Setup horde_battle(std::shared_ptr<const Rules> rules, int gunners, const Difficulty& difficulty,
                          std::uint64_t seed, std::string_view more) {
    Diagnostics diagnostics;
    std::optional<Level> level =
        parse_level(horde_level_text(gunners, Random(seed)).append(more), "horde", *rules, diagnostics);
    if (!level) {
        throw std::runtime_error("the horde needs the map letters . # % P and g in data/");
    }
    for (EnemyPlacement& enemy : level->enemies) {
        enemy.alert = true;
    }
    return {.rules = std::move(rules),
            .level = std::make_shared<const Level>(*std::move(level)),
            .difficulty = difficulty,
            .assists = {.invulnerable = true},
            .seed = seed};
}

Command horde_quarry(Ticks tick) {
    Command command;
    command.set_drive(direction(360 * to_seconds(tick) / lap_time));
    return command;
}

HordeTimes time_horde(match::Match& battle, Ticks ticks) {
    const auto tick = [&] { battle.tick(horde_quarry(battle.ticks())); };
    for (Ticks done = 0; done < horde_warm_up; ++done) {
        tick();
    }
    HordeTimes times;
    std::vector<double> each_tick;
    const double share = 1.0 / ticks;
    for (Ticks done = 0; done < ticks; ++done) {
        times.tick += share * each_tick.emplace_back(microseconds_for(tick));
        times.physics += share * battle.world().physics.last_step_microseconds();
        Frame frame;
        times.frame += share * microseconds_for([&] { frame = battle.frame(); });
        for (const TankState& tank : std::span(frame.tanks).subspan(1)) {
            times.chasing += tank.tactic == Tactic::patrol ? 0 : share;
            times.moving += tank.velocity == Vec2{} ? 0 : share;
        }
    }
    times.tick_p99 = percentile_99(each_tick);
    return times;
}

} // namespace ib::bench
