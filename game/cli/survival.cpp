#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "cli/windowed.hpp"
#include "client/shell/today.hpp"
#include "rules/survival/run.hpp"
#include "tools/bot/survival_bot.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

using SharedPlan = std::shared_ptr<const survival::Plan>;

constexpr Ticks an_hour = 3600 * ticks_per_second;

struct SurvivalOptions {
    bool daily = false;
    std::optional<std::string> skill;
    int runs = 1;
    Ticks ticks = an_hour;
    OutputFiles outputs;
};

JsonValue summary_of(const match::Match& run) {
    const Frame frame = run.frame();
    const Standing& standing = *frame.standing;
    JsonValue upgrades = JsonValue::object();
    for (const UpgradeState& upgrade : standing.upgrades) {
        upgrades[upgrade.name] = upgrade.rank;
    }
    JsonValue summary = ending_of(run);
    summary["wave"] = frame.objective.wave;
    summary["score"] = standing.score;
    summary["kills"] = standing.kills;
    summary["best_multiplier"] = standing.best_multiplier;
    summary["upgrades"] = upgrades;
    return summary;
}

void let_bot_survive(const SurvivalOptions& options, const CommonOptions& common, match::Setup setup,
                     const SharedPlan& plan) {
    Diagnostics diagnostics;
    const bot::Skill skill = load_skill(*options.skill);
    for (int played = 0; played < options.runs && !diagnostics.has_errors(); ++played, ++setup.seed) {
        match::Match run(survival::run_setup(setup, plan));
        bot::SurvivalBot player(run, *plan, skill);
        const bool last = played + 1 == options.runs;
        OutputWriter writer(run, last ? options.outputs : OutputFiles{}, "", *options.skill + " bot", common,
                            diagnostics);
        while (run.outcome() == Outcome::running && run.ticks() < options.ticks) {
            const Command command = player.act(run.frame());
            run.tick(command);
            writer.after_tick(command);
        }
        writer.save();
        std::cout << json_line(summary_of(run)) << '\n' << std::flush;
    }
    report(diagnostics);
}

void survive(const SurvivalOptions& options, const CommonOptions& common) {
    if (options.daily && common.seed) {
        throw UsageError("--daily and --seed both choose the seed; give only one of them");
    }
    if (!options.skill &&
        (options.runs != 1 || options.ticks != an_hour || !options.outputs.screenshot.empty())) {
        throw UsageError("--runs, --ticks and --screenshot need --bot");
    }
    refuse_overlong_record(options.outputs, options.ticks);
    const std::shared_ptr<const Rules> rules = load_rules();
    const SharedPlan plan = load_survival_plan(*rules);
    const std::uint64_t unless_given = options.skill ? CommonOptions::usual_seed : client::fresh_seed();
    const std::uint64_t seed = options.daily ? client::todays_seed() : common.seed.value_or(unless_given);
    if (options.skill) {
        let_bot_survive(options, common,
                        {.rules = rules, .difficulty = chosen_difficulty(common, *rules), .seed = seed},
                        plan);
    } else {
        run_in_window(common, {client::to::SurvivalLobby{seed},
                               client::to::Survival{plan, seed, options.outputs.record}});
    }
}

} // namespace

void declare_survival(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<SurvivalOptions>();
    Syntax command = program.command("survival", "Go straight into a survival run, or let the bot play some");
    command.flag("--daily", options->daily, "Use today's seed");
    command.word("--bot", "SKILL", options->skill, "expert",
                 "Let the bot play, with no display: novice, average or expert");
    command.number("--runs", options->runs, 1, 100'000, "For the bot: play this many, on rising seeds (1)");
    command.number("--ticks", options->ticks, 0, 24 * an_hour,
                   "For the bot: stop a run after this many (216000)");
    command.text("--screenshot", "PNG", options->outputs.screenshot,
                 "For the bot: save a picture of the last tick");
    command.text("--record", "FILE", options->outputs.record, "Save a replay; for the bot, of its last run");
    command.action([options, &common] { survive(*options, common); });
}

} // namespace ib::cli
