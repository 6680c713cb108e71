#include "base/core/json_line.hpp"
#include "base/core/system.hpp"
#include "base/core/temporary_folder.hpp"
#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "client/app/window_loop.hpp"
#include "client/battle/battle_mode.hpp"
#include "tools/bench/stopwatch.hpp"
#include "tools/bot/crew.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

// The whole game in its window, with its sound on: how soon it starts, and what it costs to leave running.

namespace ib::cli {
namespace {

struct GameBenchOptions {
    int seconds = 5;
    int minutes = 60;
    bool json = false;
};

/// Each name ends in its unit.
using Readings = JsonValue;

double resident_mib() {
    return static_cast<double>(resident_bytes()) / (1 << 20);
}

void note_cost(Readings& readings, const std::string& name, bench::Cost cost) {
    readings[name + "_ms"] = cost.clock;
    readings[name + "_cpu_ms"] = cost.processor;
}

/// The share of one core, in percent, that the game takes while nothing is touched.
double load_of(client::WindowLoop& loop, int seconds) {
    const auto leave_for = [&](std::chrono::seconds time) {
        for (const auto end = std::chrono::steady_clock::now() + time;
             std::chrono::steady_clock::now() < end;) {
            loop.turn();
        }
    };
    leave_for(std::chrono::seconds(2)); // for the screen to slide in
    const bench::Cost cost = bench::cost_of([&] { leave_for(std::chrono::seconds(seconds)); });
    return 100 * cost.processor / cost.clock;
}

client::BattleMode& begin_battle(client::App& app, client::Destination battle) {
    app.go(std::move(battle));
    auto& screen = dynamic_cast<client::BattleMode&>(*app.screens.top());
    screen.battle().stop_waiting();
    return screen;
}

/// The campaign's last level, restarted 20 seconds in: its replay is saved, and its first frame shown.
void measure_level(client::App& app, platform::Window& window, client::WindowLoop& loop, int seconds,
                   Readings& readings) {
    app.user.settings.assists.invulnerable = true;
    const LoadedLevel* level = app.context().campaign_level(app.data->campaign.levels.size() - 1);
    if (level == nullptr) {
        return;
    }
    client::BattleMode& screen = begin_battle(app, client::to::Battle{*level});
    client::ScreenRunner& runner = loop.runner();
    for (int frame = 0; frame < 80; ++frame) {
        runner.frame(window.display(), 0.25F);
    }
    note_cost(readings, "restart", bench::cost_of([&] {
                  screen.restart();
                  runner.frame(window.display(), 0);
                  window.display().present();
              }));
    app.go(client::to::Pause{level->level->name});
    readings["pause_cpu_percent"] = load_of(loop, seconds);
    screen.close();
    app.screens.settle();
}

/// The pixels just ahead of the player's gun that are nearly white.
int glare_at_muzzle(const client::LiveBattle& battle, const platform::Image& picture) {
    const TankState& player = battle.frame().tanks.front();
    const platform::Rect ahead = platform::Rect::around(
        player.position + direction(player.turret) * (player.radius + 0.5F), {0.5F, 0.5F});
    int glare = 0;
    for_each_in(
        overlap(picture.box(), box_round(battle.picture().view().camera().transform().to_pixels(ahead))),
        [&](Tile pixel) { glare += std::min(picture.at(pixel).g, picture.at(pixel).b) > 235 ? 1 : 0; });
    return glare;
}

/// From a click to the first picture with a muzzle flash in it, counting that one. Frames come a little
/// faster than ticks, as they do under vsync, so that some have no tick; this is the worst of every such
/// alignment.
void measure_click(client::App& app, platform::Window& window, client::ScreenRunner& runner,
                   Readings& readings) {
    constexpr int alignments = 8;
    constexpr Seconds frame_time = tick_seconds * (alignments - 1) / alignments;
    const LoadedLevel* level = app.context().campaign_level(0);
    if (level == nullptr) {
        return;
    }
    client::BattleMode& screen = begin_battle(app, client::to::Battle{*level});
    const auto next_glare = [&] {
        runner.frame(window.display(), frame_time);
        const int glare = glare_at_muzzle(screen.battle(), window.display().capture());
        window.display().present();
        return glare;
    };
    const auto click = [&](std::string_view control, float amount) {
        runner.take({.kind = platform::InputEvent::Kind::pushed,
                     .control = *platform::control_named(control),
                     .amount = amount});
    };
    int worst = 0;
    for (int alignment = 0; alignment < alignments; ++alignment) {
        screen.restart();
        int at_rest = 0;
        for (int frame = 0; frame < 2 * alignments + alignment; ++frame) {
            click("W", frame == 1 ? 1 : 0); // the battle waits for some input
            at_rest = next_glare();
        }
        click("mouse_left", 1);
        click("mouse_left", 0);
        int frames = 1;
        while (next_glare() <= at_rest && frames < ticks_per_second) {
            ++frames;
        }
        worst = std::max(worst, frames);
    }
    readings["click_to_flash_frames"] = worst;
    screen.close();
    app.screens.settle();
}

/// The bot, which cannot be hurt, plays as fast as it can, recorded and heard. Each second is drawn once.
void measure_survival(client::App& app, platform::Window& window, client::WindowLoop& loop, int minutes,
                      double empty_window, Readings& readings) {
    constexpr Ticks minute = to_ticks(60);
    const auto plan = load_survival_plan(*app.data->rules);
    client::BattleMode& screen =
        begin_battle(app, client::to::Survival{plan, app.launch.seed.value_or(CommonOptions::usual_seed)});
    client::LiveBattle& battle = screen.battle();
    battle.on_tick = nullptr; // the bot needs no screen to choose an upgrade
    bot::Crew player(battle.match(), load_skill("average"));
    for (Ticks tick = 1; tick <= minutes * minute; ++tick) {
        battle.step(player.act(battle.frame()).front());
        if (tick % ticks_per_second == 0) {
            loop.runner().frame(window.display(), 0);
            window.display().present();
            window.events(0);
        }
        if (tick == minute || tick % (10 * minute) == 0) {
            readings[fmt::format("survival_minute_{}_mib", tick / minute)] = resident_mib() - empty_window;
        }
    }
}

void bench_game(const GameBenchOptions& options, const CommonOptions& common) {
    const TemporaryFolder user_folder; // so that the player's saves are neither used nor touched
    Diagnostics diagnostics;
    std::unique_ptr<platform::Window> window;
    std::optional<client::App> app;
    std::optional<client::WindowLoop> loop;
    double empty_window = 0;
    const bench::Cost launch = bench::cost_of([&] {
        std::string problem;
        window = client::open_game_window(common.size_or_usual(), problem);
        if (!window) {
            throw std::runtime_error(problem + '.');
        }
        empty_window = resident_mib();
        const Library library{.user_folder = user_folder.path()};
        app.emplace(client::Launch{.library = library, .seed = common.seed},
                    required(library.campaign({}, diagnostics), diagnostics), diagnostics);
        report(diagnostics);
        app->go(client::to::Title{});
        loop.emplace(*app, *window).turn();
    });
    Readings readings;
    note_cost(readings, "launch", launch);
    readings["title_cpu_percent"] = load_of(*loop, options.seconds);
    app->go(client::to::Options{});
    readings["menu_cpu_percent"] = load_of(*loop, options.seconds);
    measure_level(*app, *window, *loop, options.seconds, readings);
    measure_click(*app, *window, loop->runner(), readings);
    readings["empty_window_mib"] = empty_window;
    readings["after_level_mib"] = resident_mib() - empty_window;
    measure_survival(*app, *window, *loop, options.minutes, empty_window, readings);
    if (options.json) {
        std::cout << json_line(readings) << '\n';
        return;
    }
    for (const auto& reading : readings.items()) {
        std::cout << fmt::format("{:<26}{:8.1f}\n", reading.key(), reading.value().get<double>());
    }
}

} // namespace

void declare_bench_game(Syntax parent, const CommonOptions& common) {
    const auto options = std::make_shared<GameBenchOptions>();
    Syntax game =
        parent.command("game", "Measure launch, restart, input lag, idling and memory, in a window");
    game.number("--seconds", options->seconds, 1, 30, "How long to watch each idle screen (5)");
    game.number("--minutes", options->minutes, 0, 600, "Of survival, in game time (60)");
    game.flag("--json", options->json, "Print one line of JSON");
    game.action([options, &common] { bench_game(*options, common); });
}

} // namespace ib::cli
