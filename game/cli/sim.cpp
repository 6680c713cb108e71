#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "records/replay/input_script.hpp"
#include "records/replay/replay_file.hpp"
#include "records/replay/trace.hpp"
#include "records/replay/verify.hpp"
#include "rules/sim/battle/puzzles.hpp"
#include "tools/bot/crew.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

constexpr Ticks longest_sim = 1'000'000'000;

struct SimOptions {
    std::string level;
    std::vector<std::string> scripts; ///< by seat
    PartyOptions party;
    std::optional<std::string> skill; ///< nothing without `--bot`
    bot::Handicap handicap = bot::Handicap::none;
    std::string trace;
    OutputFiles outputs;
    int battle = 1;
    Ticks ticks = 36'000;
};

void refuse_bad_usage(const SimOptions& options) {
    for (const std::string& output : {options.trace, options.outputs.screenshot, options.outputs.record}) {
        protect_inputs(output, {options.level});
        for (const std::string& script : options.scripts) {
            protect_inputs(output, {script});
        }
    }
    if (std::ranges::count(options.scripts, "") > 0) {
        throw UsageError("--input cannot be empty");
    }
    refuse_overlong_record(options.outputs, options.ticks);
}

void refuse_bad_seating(const SimOptions& options, std::size_t seats) {
    if (options.scripts.size() > seats) {
        throw UsageError(
            fmt::format("--input is given {} times, for {} {}; each fills one, and --players gives up to {}",
                        options.scripts.size(), seats, seats == 1 ? "seat" : "seats", most_seats));
    }
    if (options.skill && seats == 1 && !options.scripts.empty()) {
        throw UsageError("--input and --bot both drive the player; give only one of them, or --players 2");
    }
    if (!options.skill && options.handicap != bot::Handicap::none) {
        throw UsageError("--handicap needs --bot");
    }
}

/// Scripts in the first seats. The rest are the bot's, or with no bot stand idle.
class Drivers {
public:
    Drivers(const match::Match& battle, std::vector<replay::InputScript> scripts, const SimOptions& options)
        : scripts_(std::move(scripts)), names_(battle.setup().seats, "script") {
        if (options.skill) {
            std::vector<std::optional<bot::Skill>> skills(scripts_.size());
            skills.resize(names_.size(), load_skill(*options.skill));
            crew_.emplace(battle, skills, options.handicap);
            std::ranges::fill(std::span(names_).subspan(scripts_.size()), replay::bot_driver(*options.skill));
        }
    }

    const std::vector<std::string>& names() const { return names_; }

    std::vector<Command> act(const match::Match& battle) {
        std::vector<Command> commands =
            crew_ ? crew_->act(battle.frame()) : std::vector<Command>(names_.size());
        std::ranges::transform(scripts_, commands.begin(), &replay::InputScript::next);
        return commands;
    }

private:
    std::vector<replay::InputScript> scripts_;
    std::vector<std::string> names_;
    std::optional<bot::Crew> crew_;
};

std::optional<match::Setup> battle_to_simulate(const SimOptions& options, const CommonOptions& common,
                                               Diagnostics& diagnostics) {
    if (!replay::is_replay(options.level)) {
        return read_battle(options.level, common, diagnostics, options.party);
    }
    const auto replay = replay::read_replay(options.level, diagnostics);
    auto setup = replay ? replay::setup_of(*replay, battle_numbered(*replay, options.battle), diagnostics)
                        : std::nullopt;
    if (setup) {
        seat_party(*setup, common, options.party);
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
    if (setup) {
        refuse_bad_seating(options, setup->seats);
    }
    std::vector<replay::InputScript> scripts;
    scripts.reserve(options.scripts.size());
    for (const std::string& file : options.scripts) {
        scripts.push_back(replay::read_script(file, diagnostics).value_or(replay::InputScript()));
    }
    report(diagnostics);
    std::optional<replay::TraceFile> trace;
    if (!options.trace.empty()) {
        trace.emplace(options.trace, diagnostics);
    }

    match::Match battle(std::move(*setup));
    Drivers drivers(battle, std::move(scripts), options);
    OutputWriter writer(battle, options.outputs, options.level, drivers.names(), common, diagnostics);
    while (battle.outcome() == Outcome::running && battle.ticks() < options.ticks &&
           !diagnostics.has_errors()) {
        const std::vector<Command> commands = drivers.act(battle);
        battle.tick(commands);
        writer.after_tick(commands);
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
    declare_party_options(sim, options->party);
    sim.repeated("--input", "SCRIPT", options->scripts, "Drive the next seat from an input script");
    sim.word("--bot", "SKILL", options->skill, "expert",
             "Let the bot play the other seats: novice, average or expert");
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
