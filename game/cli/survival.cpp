#include "base/core/text.hpp"
#include "cli/commands.hpp"
#include "cli/headless.hpp"
#include "cli/windowed.hpp"
#include "client/shell/today.hpp"
#include "content/library/named_path.hpp"
#include "rules/survival/run.hpp"
#include "tools/bot/crew.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

using SharedPlan = std::shared_ptr<const survival::Plan>;

constexpr Ticks an_hour = 3600 * ticks_per_second;

struct SurvivalOptions {
    bool daily = false;
    std::string mod;
    std::optional<std::string> skill;
    PartyOptions party;
    int runs = 1;
    Ticks ticks = an_hour;
    OutputFiles outputs;
};

JsonValue ranks_of(std::span<const UpgradeState> upgrades) {
    JsonValue ranks = JsonValue::object();
    for (const UpgradeState& upgrade : upgrades) {
        ranks[upgrade.name] = upgrade.rank;
    }
    return ranks;
}

JsonValue summary_of(const match::Match& run) {
    const Frame frame = run.frame();
    const Standing& standing = *frame.standing;
    JsonValue summary = ending_of(run);
    summary["wave"] = frame.objective.wave;
    summary["score"] = standing.score;
    summary["kills"] = standing.kills;
    summary["best_multiplier"] = standing.best_multiplier;
    summary["upgrades"] = ranks_of(standing.upgrades);
    for (Seat seat = 0; run.setup().seats > 1 && seat < run.setup().seats; ++seat) {
        summary["seats"][seat]["upgrades"] = ranks_of(standing.upgrades_of(seat));
    }
    return summary;
}

void let_bot_survive(const SurvivalOptions& options, const CommonOptions& common, match::Setup setup,
                     const SharedPlan& plan, const std::filesystem::path& mod) {
    Diagnostics diagnostics;
    const bot::Skill skill = load_skill(*options.skill);
    for (int played = 0; played < options.runs && !diagnostics.has_errors(); ++played, ++setup.seed) {
        match::Match run(survival::run_setup(setup, plan));
        bot::Crew crew(run, skill);
        const bool last = played + 1 == options.runs;
        OutputWriter writer(run, last ? options.outputs : OutputFiles{}, mod.empty() ? mod : mod / "data",
                            std::vector(setup.seats, replay::bot_driver(*options.skill)), common,
                            diagnostics);
        while (run.outcome() == Outcome::running && run.ticks() < options.ticks) {
            const std::vector<Command> commands = crew.act(run.frame());
            run.tick(commands);
            writer.after_tick(commands);
        }
        writer.save();
        std::cout << json_line(summary_of(run)) << '\n' << std::flush;
    }
    report(diagnostics);
}

/// `named` is a mod's folder or zip, or the name of one among the user's. Empty for none.
std::filesystem::path mod_named(const std::string& named, Library& library) {
    if (named.empty()) {
        return {};
    }
    std::vector<std::string> names;
    for (const CustomEntry& entry : library.list_custom()) {
        if (entry.kind == CustomEntry::Kind::mod) {
            if (names.emplace_back(entry.file.filename().string()) == named) {
                return entry.file;
            }
        }
    }
    for (const CustomEntry& entry : list_named(library, named)) {
        if (entry.kind == CustomEntry::Kind::mod) {
            return entry.file;
        }
    }
    throw UsageError(
        "--mod: " + in_quotes(named) + " is not a mod with a data/ folder" +
        (names.empty() ? "" : suggestion(named, std::vector<std::string_view>(names.begin(), names.end()))));
}

void survive(const SurvivalOptions& options, CommonOptions common) {
    if (options.daily && common.seed) {
        throw UsageError("--daily and --seed both choose the seed; give only one of them");
    }
    if (!options.skill &&
        (options.runs != 1 || options.ticks != an_hour || !options.outputs.screenshot.empty())) {
        throw UsageError("--runs, --ticks and --screenshot need --bot");
    }
    refuse_overlong_record(options.outputs, options.ticks);
    const std::filesystem::path mod = mod_named(options.mod, common.library);
    Diagnostics diagnostics;
    const Ruleset ruleset = required(common.library.rules(mod, diagnostics), diagnostics);
    const std::shared_ptr<const Rules>& rules = ruleset.rules;
    const SharedPlan plan = load_survival_plan(*rules, *ruleset.mod);
    const std::uint64_t unless_given = options.skill ? CommonOptions::usual_seed : client::fresh_seed();
    const std::uint64_t seed = options.daily ? client::todays_seed() : common.seed.value_or(unless_given);
    match::Setup setup{.rules = rules, .difficulty = chosen_difficulty(common, *rules), .seed = seed};
    seat_party(setup, common, options.party);
    if (options.skill) {
        let_bot_survive(options, common, setup, plan, mod);
    } else {
        run_in_window(
            common,
            {client::to::SurvivalLobby{seed, mod}, client::to::Survival{plan, seed, options.outputs.record}},
            &setup);
    }
}

} // namespace

void declare_survival(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<SurvivalOptions>();
    Syntax command = program.command("survival", "Go straight into a survival run, or let the bot play some");
    command.flag("--daily", options->daily, "Use today's seed");
    command.text("--mod", "MOD", options->mod, "Under a mod: its folder or zip, or its name in your mods/");
    declare_party_options(command, options->party, false);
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
