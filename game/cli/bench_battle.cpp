#include "base/core/json.hpp"
#include "cli/commands.hpp"
#include "cli/stopwatch.hpp"
#include "rules/sim/world.hpp"
#include "tools/bench/horde.hpp"

#include <fmt/core.h>

#include <iostream>

namespace ib::cli {
namespace {

/// Left untimed: every crew is startled at first, and stands still.
constexpr Ticks horde_warm_up = ticks_per_second;

struct BattleBenchOptions {
    int enemies = 1000;
    int ticks = 10 * ticks_per_second;
    bool json = false;
};

/// Times are microseconds, and all but the percentile are means over the ticks.
struct BattleTimes {
    double tick = 0;
    double physics = 0;
    double tick_p99 = 0;
    double frame = 0;
    double chasing = 0; ///< enemies that know where the player is
    double moving = 0;
};

BattleTimes time_battle(match::Match& battle, Ticks ticks) {
    const auto tick = [&] { battle.tick(match::horde_quarry(battle.ticks())); };
    for (Ticks done = 0; done < horde_warm_up; ++done) {
        tick();
    }
    BattleTimes times;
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

Status bench_battle(const BattleBenchOptions& options, const CommonOptions& common) {
    const auto rules = load_rules();
    if (!rules) {
        return Status::failure;
    }
    match::Match battle(match::horde_battle(rules, options.enemies, chosen_difficulty(common, *rules),
                                            common.seed_or_usual()));
    const BattleTimes times = time_battle(battle, options.ticks);
    const int side = battle.world().terrain.width();
    if (options.json) {
        std::cout << Json::object({{"enemies", options.enemies},
                                   {"side", side},
                                   {"ticks", options.ticks},
                                   {"tick_us", times.tick},
                                   {"physics_us", times.physics},
                                   {"tick_p99_us", times.tick_p99},
                                   {"frame_us", times.frame},
                                   {"chasing", times.chasing},
                                   {"moving", times.moving}})
                         .text()
                  << '\n';
        return Status::success;
    }
    std::cout << fmt::format(
                     "{} gunners on {} by {} tiles for {} ticks. On average {:.0f} chase and {:.0f} move.\n",
                     options.enemies, side, side, options.ticks, times.chasing, times.moving)
              << fmt::format("Box2D's step     {:>8.0f} us\n", times.physics)
              << fmt::format("whole tick       {:>8.0f} us  {:.2f} times the step\n", times.tick,
                             times.tick / times.physics)
              << fmt::format("99th percentile  {:>8.0f} us  {:.2f} times the mean\n", times.tick_p99,
                             times.tick_p99 / times.tick)
              << fmt::format("making a frame   {:>8.0f} us\n", times.frame);
    return Status::success;
}

} // namespace

void declare_bench_battle(Syntax bench, const CommonOptions& common) {
    const auto options = std::make_shared<BattleBenchOptions>();
    Syntax battle = bench.command("battle", "Time a tick with a horde of gunners chasing the player");
    battle.number("--enemies", options->enemies, 1, 10'000, "How many gunners: 1000 if not given");
    battle.number("--ticks", options->ticks, 1, 36'000, "How many ticks to time: 600 if not given");
    battle.flag("--json", options->json, "Print one line of JSON");
    battle.action([options, &common] { return bench_battle(*options, common); });
}

} // namespace ib::cli
