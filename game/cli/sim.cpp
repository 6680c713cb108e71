#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/trace.hpp"
#include "records/replay/verify.hpp"
#include "rules/sim/battle/puzzles.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

constexpr Ticks longest_sim = 1'000'000'000;

struct SimOptions {
    std::string level;
    std::string script;
    std::optional<std::string> skill; ///< nothing without `--bot`
    bot::Handicap handicap = bot::Handicap::none;
    std::string trace;
    OutputFiles outputs;
    int battle = 1;
    Ticks ticks = 36'000;
};

void refuse_bad_usage(const SimOptions& options) {
    protect_inputs(options.trace, {options.level, options.script});
    protect_inputs(options.outputs.screenshot, {options.level, options.script});
    protect_inputs(options.outputs.record, {options.level, options.script});
    if (options.skill && !options.script.empty()) {
        throw UsageError("--input and --bot both drive the player; give only one of them");
    }
    refuse_overlong_record(options.outputs, options.ticks);
}

std::optional<match::Setup> battle_to_simulate(const SimOptions& options, const CommonOptions& common,
                                               Diagnostics& diagnostics) {
    if (!replay::is_replay(options.level)) {
        return read_battle(options.level, common, diagnostics);
    }
    const auto replay = replay::read_replay(options.level, diagnostics);
    auto setup = replay ? replay::setup_of(*replay, battle_numbered(*replay, options.battle), diagnostics)
                        : std::nullopt;
    if (setup && common.names_a_loadout()) {
        setup->loadout = chosen_loadout(common, *setup->rules);
    }
    return setup;
}

/// For a level with triggers: when each last fired, and the reason for a defeat that one caused.
void add_story(JsonValue& ending, const sim::World& world) {
    for (std::size_t index = 0; const Trigger& trigger : world.level.triggers) {
        const auto [times, last] = world.story.triggers[index++].fired;
        ending["triggers"].push_back(
            {{"name",
              trigger.name ? JsonValue(world.level.names.cues[index_of(*trigger.name)]) : JsonValue()},
             {"times", times},
             {"tick", times > 0 ? JsonValue(last) : JsonValue()}});
    }
    if (world.progress.defeat == Defeat::scripted) {
        ending["reason"] = world.story.ending->reason;
    }
}

void simulate(const SimOptions& options, const CommonOptions& common) {
    refuse_bad_usage(options);
    Diagnostics diagnostics;
    auto setup = battle_to_simulate(options, common, diagnostics);
    auto script =
        options.script.empty() ? replay::InputScript() : replay::read_script(options.script, diagnostics);
    report(diagnostics);
    if (!options.skill && options.handicap != bot::Handicap::none) {
        throw UsageError("--handicap needs --bot");
    }
    std::optional<replay::TraceFile> trace;
    if (!options.trace.empty()) {
        trace.emplace(options.trace, diagnostics);
    }

    match::Match battle(std::move(*setup));
    auto bot =
        options.skill ? std::optional(make_bot(battle, *options.skill, options.handicap)) : std::nullopt;
    OutputWriter writer(battle, options.outputs, options.level, bot ? *options.skill + " bot" : "script",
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
    JsonValue ending = ending_of(battle);
    add_story(ending, battle.world());
    if (const std::optional<Puzzle>& puzzle = battle.world().level.puzzle) {
        ending["shots"] = sim::shots_fired(battle.world());
        ending["par"] = puzzle->par;
    }
    std::cout << json_line(ending) << '\n';
}

} // namespace

void declare_sim(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<SimOptions>();
    const auto read_handicap = [options](const std::string& text) {
        options->handicap =
            static_cast<bot::Handicap>(index_among(names_of(bot::Handicap{}), text, "handicap"));
    };
    Syntax sim = program.command("sim", "Run a battle with no display or sound, and print how it ended");
    sim.text("LEVEL", "", options->level,
             "The level file; or a replay, for its level, rules, seed and settings");
    sim.number("--battle", options->battle, 1, 10'000, "Which of a replay's battles (1)");
    sim.text("--input", "SCRIPT", options->script, "Drive the player from an input script");
    sim.word("--bot", "SKILL", options->skill, "expert", "Let the bot play: novice, average or expert");
    sim.custom("--handicap", "NAME", read_handicap,
               "For the bot: no_missiles, straight_missiles, missiles_only, stand_and_fire, circle_and_fire, "
               "hide or sit_still");
    sim.number("--ticks", options->ticks, 0, longest_sim,
               "Stop after this many ticks, 60 to a second (36000)");
    sim.text("--trace", "FILE", options->trace, "Write a line of JSON after each tick");
    sim.text("--screenshot", "PNG", options->outputs.screenshot, "Save the picture of the last tick");
    sim.text("--record", "FILE", options->outputs.record, "Save a replay");
    sim.action([options, &common] { simulate(*options, common); });
}

} // namespace ib::cli
