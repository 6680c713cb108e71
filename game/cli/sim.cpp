#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "cli/replays.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/trace.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

constexpr Ticks longest_sim = 1'000'000'000;

struct SimOptions {
    std::string level;
    std::string script;
    BotOptions bot;
    std::string trace;
    OutputFiles outputs;
    int battle = 1;
    Ticks ticks = 36'000;
};

void refuse_bad_usage(const SimOptions& options) {
    protect_inputs(options.trace, {options.level, options.script});
    protect_inputs(options.outputs.screenshot, {options.level, options.script});
    protect_inputs(options.outputs.record, {options.level, options.script});
    if (options.bot.skill && !options.script.empty()) {
        throw UsageError("--input and --bot both drive the player; give only one of them");
    }
    refuse_overlong_record(options.outputs, options.ticks);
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
    auto bot = make_bot(options.bot, battle, diagnostics);
    OutputWriter writer(battle, options.outputs, options.level, bot ? *options.bot.skill + " bot" : "script",
                        common, diagnostics);
    while (battle.outcome() == Outcome::running && battle.ticks() < options.ticks &&
           !diagnostics.has_errors()) {
        const Command command = bot ? bot->act(battle.frame()) : script->next();
        battle.tick(command);
        writer.after_tick(command);
        if (trace) {
            trace->add(battle.frame());
        }
    }
    writer.save();
    if (trace) {
        trace->finish();
    }

    report(diagnostics);
    if (diagnostics.has_errors()) {
        return Status::failure;
    }
    std::cout << json_line(ending_of(battle)) << '\n';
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
    sim.text("--screenshot", "PNG", options->outputs.screenshot, "Save the picture of the last tick");
    sim.text("--record", "FILE", options->outputs.record, "Save a replay");
    sim.action([options, &common] { return simulate(*options, common); });
}

} // namespace ib::cli
