#include "base/core/json_line.hpp"
#include "base/core/temporary_folder.hpp"
#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "client/app/screen_runner.hpp"
#include "client/battle/battle_mode.hpp"
#include "client/platform/graphics/canvas.hpp"
#include "client/screens/practice/practice_screen.hpp"
#include "client/screens/replays/viewer_screen.hpp"
#include "client/screens/versus/arenas_screen.hpp"
#include "tools/bench/stopwatch.hpp"
#include "tools/bot/crew.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

// How long practice keeps a player waiting: from the key to the finished picture of the mark.

namespace ib::cli {
namespace {

constexpr int returns_in_a_row = 4;

struct PracticeBenchOptions {
    int seconds = 180;
    int watch = 1;
    std::string only;
    bool json = false;
};

/// The waits are in milliseconds.
struct PracticeWaits {
    std::string level;
    Ticks mark = 0;
    double first_return = 0; ///< none in an arena, which has no marks of its own
    double later_return = 0;
    double take_over = 0; ///< in the frame after the viewer opens, and so with no head start
    double watched_take_over = 0;

    double worst_return() const { return std::max(first_return, later_return); }
};

/// The bot wakes every enemy and harms none, so that the battle is as long and as busy as can be.
replay::Replay drawn_out_battle(const match::Setup& setup, Ticks longest) {
    match::Match match(setup);
    bot::Crew crew(match, load_skill("expert"));
    replay::Recorder recorder(match, "script");
    for (Frame frame = match.frame(); frame.outcome == Outcome::running && frame.tick < longest;) {
        std::vector<Command> commands = crew.act(frame);
        for (Command& command : commands) {
            command.fire = command.missile = command.mine = false;
        }
        match.tick(commands);
        frame = match.frame();
        recorder.add(match, commands, frame);
    }
    return recorder.replay();
}

/// The real screens, drawn by the processor. Only the frames that are timed are drawn.
class PracticeBench {
public:
    PracticeBench(client::App& app, platform::WindowSize size)
        : app_(app), runner_(app), canvas_(size.width, size.height) {}

    PracticeWaits measure(const LoadedLevel& level, Ticks longest, Ticks watched) {
        match::Setup setup = app_.user.setup_for(level.rules, level.level);
        setup.seats = level.level->is_arena() ? 2 : 1;
        const replay::Replay played = drawn_out_battle(setup, longest);
        PracticeWaits waits{level.id, std::max(played.ticks() - ticks_per_second, 1)};
        if (!level.level->is_arena()) {
            client::BattleMode& battle = play_to(waits.mark, level, played.battles.front().commands);
            press("Z");
            draw();
            waits.first_return = wait_after([&] { press("B"); });
            waits.later_return = worst_later_return();
            battle.close();
        }
        for (const auto& [wait, ticks] :
             {std::pair{&waits.take_over, 0}, {&waits.watched_take_over, watched}}) {
            client::ViewerScreen& viewer = watch_and_jump(played, ticks, waits.mark);
            *wait = wait_after([&] { viewer.take_over(); });
            waits.later_return = std::max(waits.later_return, worst_later_return());
            viewer.close();
            app_.screens.settle();
        }
        return waits;
    }

private:
    client::PracticeScreen& practice() const {
        return dynamic_cast<client::PracticeScreen&>(*app_.screens.top());
    }
    void draw() { runner_.frame(canvas_, 0); }

    void press(std::string_view key) {
        for (const float amount : {1.0F, 0.0F}) {
            runner_.take({.kind = platform::InputEvent::Kind::pushed,
                          .control = platform::control_named(key).value(),
                          .amount = amount});
        }
    }

    client::BattleMode& play_to(Ticks mark, const LoadedLevel& level, const std::vector<Command>& commands) {
        app_.go(client::to::Battle{level});
        auto& screen = dynamic_cast<client::BattleMode&>(*app_.screens.top());
        client::LiveBattle& battle = screen.battle();
        battle.amend = [&](Command& command) { command = commands.at(battle.match().ticks()); };
        battle.stop_waiting();
        draw();
        while (battle.match().ticks() < mark) {
            screen.update({}, tick_seconds);
        }
        return screen;
    }

    /// The viewer is given no time after the jump.
    client::ViewerScreen& watch_and_jump(const replay::Replay& replay, Ticks watched, Ticks mark) {
        app_.go(client::to::Viewer{replay});
        auto& viewer = dynamic_cast<client::ViewerScreen&>(*app_.screens.top());
        draw();
        for (Ticks tick = 0; tick < watched; ++tick) {
            viewer.update({}, tick_seconds);
        }
        viewer.seek(mark);
        draw();
        return viewer;
    }

    double wait_after(const std::function<void()>& ask) {
        const auto ask_and_wait = [&] {
            ask();
            draw();
            while (practice().rewinding()) {
                draw();
            }
        };
        return bench::cost_of(ask_and_wait).clock;
    }

    /// Each is asked for as the count-in ends, which is the soonest that there is anything to return from.
    double worst_later_return() {
        double worst = 0;
        for (int count = 0; count < returns_in_a_row; ++count) {
            while (practice().battle().waiting()) {
                practice().update({}, tick_seconds);
            }
            worst = std::max(worst, wait_after([&] { press("B"); }));
        }
        return worst;
    }

    client::App& app_;
    client::ScreenRunner runner_;
    platform::Canvas canvas_;
};

std::vector<LoadedLevel> all_shipped_levels(client::App& app) {
    Diagnostics diagnostics;
    std::vector<LoadedLevel> levels = client::arenas_on_offer(app.launch.library, *app.data, diagnostics);
    report(diagnostics);
    for (const std::shared_ptr<client::GameData>& list : app.own_lists()) {
        std::ranges::move(load_levels(*list, app.launch.library), std::back_inserter(levels));
    }
    return levels;
}

void print_practice_waits(const std::vector<PracticeWaits>& all, const PracticeBenchOptions& options) {
    const PracticeWaits& worst = *std::ranges::max_element(all, {}, &PracticeWaits::worst_return);
    const PracticeWaits& at_once = *std::ranges::max_element(all, {}, &PracticeWaits::take_over);
    const PracticeWaits& watched = *std::ranges::max_element(all, {}, &PracticeWaits::watched_take_over);
    const std::string after = fmt::format("after {} s", options.watch);
    JsonValue levels = JsonValue::array();
    std::string table = fmt::format("{:<44}{:>8}{:>14}{:>14}{:>19}{:>12}\n", "Waits, in ms", "mark, s",
                                    "first return", "later return", "take over at once", after);
    for (const PracticeWaits& waits : all) {
        levels.push_back({{"level", waits.level},
                          {"mark", waits.mark},
                          {"first_return_ms", waits.first_return},
                          {"later_return_ms", waits.later_return},
                          {"take_over_ms", waits.take_over},
                          {"watched_take_over_ms", waits.watched_take_over}});
        table += fmt::format("{:<44}{:>8.0f}{:>14.0f}{:>14.0f}{:>19.0f}{:>12.0f}\n", waits.level,
                             to_seconds(waits.mark), waits.first_return, waits.later_return, waits.take_over,
                             waits.watched_take_over);
    }
    if (options.json) {
        std::cout << json_line({{"worst_return_ms", worst.worst_return()},
                                {"worst_take_over_ms", at_once.take_over},
                                {"worst_watched_take_over_ms", watched.watched_take_over},
                                {"levels", levels}})
                  << '\n';
        return;
    }
    std::cout << table
              << fmt::format("The worst return is {:.0f} ms, on {}.\n", worst.worst_return(), worst.level)
              << fmt::format("The worst taking over at once is {:.0f} ms, on {}.\n", at_once.take_over,
                             at_once.level)
              << fmt::format("The worst taking over {} in the viewer is {:.0f} ms, on {}.\n", after,
                             watched.watched_take_over, watched.level);
}

void bench_practice(const PracticeBenchOptions& options, const CommonOptions& common) {
    const TemporaryFolder user_folder; // so that the player's saves are neither used nor touched
    const Library library{.user_folder = user_folder.path()};
    Diagnostics diagnostics;
    client::App app({.library = library, .seed = common.seed},
                    required(library.campaign({}, diagnostics), diagnostics), diagnostics);
    report(diagnostics);
    app.user.settings.assists.invulnerable = true;
    app.user.settings.master_volume = 0;
    app.user.settings_changed();
    app.go(client::to::Options{}); // to lie beneath: the title would fight a battle of its own

    PracticeBench bench(app, common.size_or_usual());
    std::vector<PracticeWaits> all;
    for (const LoadedLevel& level : all_shipped_levels(app)) {
        if (level.id.find(options.only) != std::string::npos) {
            all.push_back(bench.measure(level, (options.seconds + 1) * ticks_per_second,
                                        options.watch * ticks_per_second));
        }
    }
    if (all.empty()) {
        throw UsageError("--only: no level's path has " + in_quotes(options.only) + " in it");
    }
    print_practice_waits(all, options);
}

} // namespace

void declare_bench_practice(Syntax parent, const CommonOptions& common) {
    const auto options = std::make_shared<PracticeBenchOptions>();
    Syntax practice =
        parent.command("practice", "Time a return to a mark, and taking over, on every shipped level");
    practice.number("--seconds", options->seconds, 1, 3600, "How far into each battle the mark is (180)");
    practice.number("--watch", options->watch, 1, 3600,
                    "Seconds in the viewer before the second taking over (1)");
    practice.text("--only", "TEXT", options->only, "Only the levels with this in their paths");
    practice.flag("--json", options->json, "Print one line of JSON");
    practice.action([options, &common] { bench_practice(*options, common); });
}

} // namespace ib::cli
