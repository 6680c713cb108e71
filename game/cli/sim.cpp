#include "cli/commands.hpp"
#include "cli/replays.hpp"
#include "cli/sim_bot.hpp"
#include "cli/sim_screenshot.hpp"
#include "core/json.hpp"
#include "replay/input_script.hpp"
#include "replay/recorder.hpp"
#include "replay/replay_file.hpp"
#include "replay/trace.hpp"

#include <fmt/core.h>

#include <iostream>

namespace ib::cli {
namespace {

constexpr Ticks longest_sim = 1'000'000'000;

struct SimOptions {
    std::string level;
    std::string script;
    BotOptions bot;
    std::string trace;
    std::string screenshot;
    std::string record;
    int battle = 1;
    Ticks ticks = 36'000;
};

Json result_of(const match::Match& battle) {
    return Json::object({{"outcome", name_of(battle.outcome())},
                         {"ticks", battle.ticks()},
                         {"hash", fmt::format("{:016x}", battle.hash())},
                         {"seed", battle.setup().seed},
                         {"difficulty", battle.setup().difficulty.name}});
}

void refuse_bad_usage(const SimOptions& options) {
    protect_inputs(options.trace, {options.level, options.script});
    protect_inputs(options.screenshot, {options.level, options.script});
    protect_inputs(options.record, {options.level, options.script});
    if (options.bot.skill && !options.script.empty()) {
        throw UsageError("--input and --bot both drive the player; give only one of them");
    }
    if (!options.record.empty() && options.ticks > replay::longest_replay) {
        throw UsageError(
            fmt::format("--record holds at most {} ticks, which is ten hours", replay::longest_replay));
    }
}

Status simulate(const SimOptions& options, const CommonOptions& common) {
    refuse_bad_usage(options);
    auto setup = replay::is_replay(options.level) ? load_replayed_battle(options.level, options.battle)
                                                  : load_battle(options.level, common);
    Diagnostics diagnostics;
    auto script =
        options.script.empty() ? replay::InputScript() : replay::read_script(options.script, diagnostics);
    if (!setup || !script) {
        report(diagnostics);
        return Status::failure;
    }
    std::optional<replay::TraceFile> trace;
    if (!options.trace.empty()) {
        trace.emplace(options.trace, diagnostics);
    }

    match::Match battle(std::move(*setup));
    auto bot = hire_bot(options.bot, battle, diagnostics);
    std::optional<SimScreenshot> screenshot;
    if (!options.screenshot.empty()) {
        screenshot.emplace(battle, options.level, common, diagnostics);
    }
    std::optional<replay::Recorder> recorder;
    if (!options.record.empty()) {
        recorder.emplace(battle, bot ? *options.bot.skill + " bot" : "script");
    }
    while (battle.outcome() == Outcome::running && battle.ticks() < options.ticks &&
           !diagnostics.has_errors()) {
        const Command command = bot ? bot->act(battle.frame()) : script->next();
        battle.tick(command);
        if (screenshot) {
            screenshot->add(battle, command);
        }
        if (trace) {
            trace->add(battle.frame());
        }
        if (recorder) {
            recorder->add(battle, command, battle.frame());
        }
    }
    if (recorder && !diagnostics.has_errors()) {
        replay::write_replay(options.record, recorder->replay(), diagnostics);
    }
    if (trace) {
        trace->finish();
    }
    if (screenshot) {
        screenshot->save(options.screenshot, diagnostics);
    }

    report(diagnostics);
    if (diagnostics.has_errors()) {
        return Status::failure;
    }
    std::cout << result_of(battle).text() << '\n';
    return Status::success;
}

} // namespace

void declare_sim(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<SimOptions>();
    Syntax sim = program.command("sim", "Run a battle with no display or sound, and print how it ended");
    sim.text("LEVEL", "", options->level,
             "The level file; or a replay, for its level, rules, seed and settings");
    sim.number("--battle", options->battle, 1, 10'000, "Which of a replay's battles (1)");
    sim.text("--input", "SCRIPT", options->script, "Drive the player from an input script");
    declare_bot_options(sim, options->bot);
    sim.number("--ticks", options->ticks, 0, longest_sim,
               "Stop after this many ticks, 60 to a second (36000)");
    sim.text("--trace", "FILE", options->trace, "Write a line of JSON after each tick");
    sim.text("--screenshot", "PNG", options->screenshot, "Save the picture of the last tick");
    sim.text("--record", "FILE", options->record, "Save a replay");
    sim.action([options, &common] { return simulate(*options, common); });
}

} // namespace ib::cli
