#include "base/core/escapes.hpp"
#include "base/core/files.hpp"
#include "cli/commands.hpp"
#include "tools/balance/arenas.hpp"
#include "tools/balance/hulls.hpp"
#include "tools/balance/medals.hpp"
#include "tools/balance/report.hpp"
#include "tools/balance/teams.hpp"

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace ib::cli {
namespace {

constexpr int usual_seeds = 20;
constexpr int quick_seeds = 6;
constexpr int most_seeds = 10'000;

struct BalanceOptions {
    std::vector<std::string> levels;
    int seeds = 0; ///< 0 if not given
    int players = 1;
    bool quick = false;
    bool hulls_only = false;
    bool json = false;
    bool write_medals = false;
    bool strict = false;
};

/// Empty for none. One report has one set of rules.
std::filesystem::path mod_of_all(const std::vector<std::string>& levels, const CommonOptions& common) {
    std::set<std::filesystem::path> mods;
    for (const std::string& level : levels) {
        mods.insert(common.library.mod_holding(level));
    }
    if (mods.size() > 1) {
        throw UsageError("these levels do not all lie in the same mod; measure each mod's apart");
    }
    return mods.empty() ? "" : *mods.begin();
}

balance::Plan plan_for(const BalanceOptions& options, const CommonOptions& common, const Ruleset& ruleset) {
    Diagnostics diagnostics;
    balance::Plan plan{.rules = ruleset.rules,
                       .skills = required(bot::read_skills(common.library.data, diagnostics), diagnostics),
                       .first_seed = common.seed_or_usual()};
    const Difficulty& reference = chosen_difficulty(common, *plan.rules);
    if (options.write_medals && reference.name != "normal") {
        throw UsageError("medals are set on normal, so --write-medals cannot go with another --difficulty");
    }
    plan.reference = reference.name;
    plan.difficulties =
        options.quick || !common.difficulty.empty() ? std::vector{reference} : plan.rules->difficulties;
    plan.seeds = options.quick ? quick_seeds : usual_seeds;
    plan.seeds = options.seeds > 0 ? options.seeds : plan.seeds;
    plan.handicap_seeds = (plan.seeds + 2) / 3;
    plan.hull_seeds = options.hulls_only && options.seeds > 0 ? options.seeds : plan.handicap_seeds;
    plan.loadout = chosen_loadout(common, *plan.rules);
    if (options.write_medals && (options.hulls_only || !plan.loadout.plain())) {
        throw UsageError("medals are set with the standard hull, so --write-medals cannot go with --hulls, "
                         "--hull or --modifier");
    }
    if (options.players > 1 && (options.hulls_only || options.write_medals)) {
        throw UsageError("--players measures a team, so it cannot go with --hulls or --write-medals");
    }
    return plan;
}

/// Nothing if levels are named one by one.
std::optional<LoadedCampaign> campaign_named(const std::vector<std::string>& paths, Library& library) {
    if (paths.empty()) {
        return load_campaign("", library);
    }
    const auto is_a_level = [&](const std::string& path) {
        const std::vector<CustomEntry> entries = library.list(path);
        return entries.size() == 1 && entries[0].kind == CustomEntry::Kind::level && entries[0].file == path;
    };
    return paths.size() > 1 || is_a_level(paths[0]) ? std::nullopt
                                                    : std::optional(load_campaign(paths[0], library));
}

/// All are read before any is played.
std::vector<balance::Study> read_studies(const BalanceOptions& options,
                                         const std::optional<LoadedCampaign>& loaded, const Library& library,
                                         const Ruleset& ruleset) {
    Diagnostics diagnostics;
    std::vector<balance::Study> studies;
    const auto add = [&](const std::filesystem::path& file, const std::string& world) {
        if (const auto level = library.level(file, ruleset, diagnostics)) {
            studies.push_back({.file = file.string(), .world = world, .level = level->level});
        }
    };
    if (loaded) {
        for (const CampaignLevel& level : loaded->campaign.levels) {
            add(level.file, loaded->campaign.worlds[level.world].name);
        }
    } else {
        for (const std::string& file : options.levels) {
            add(file, "");
        }
    }
    report(diagnostics);
    return studies;
}

void write_medals(const balance::Study& study, const Rules& rules, Diagnostics& diagnostics) {
    const auto medals = balance::suggest_medals(study);
    const auto text = read_file(study.file, diagnostics);
    if (!medals || !text) {
        diagnostics.warning(study.file, "no medals were written: they need a win by the expert");
        return;
    }
    const std::string changed = balance::with_medals(*text, *medals);
    if (Diagnostics ignored; parse_level(changed, study.file, rules, ignored)) {
        write_file(study.file, changed, diagnostics);
    } else {
        diagnostics.error(study.file, "cannot add a [medals] table to this file; copy the times in yourself");
    }
}

void insist_if_strict(const BalanceOptions& options, std::span<const balance::Finding> findings) {
    if (options.strict && !std::ranges::all_of(findings, &balance::Finding::met)) {
        throw Failure();
    }
}

void balance_arenas(const BalanceOptions& options, const balance::Plan& plan,
                    const std::vector<balance::Study>& levels) {
    if (!std::ranges::all_of(levels, [](const balance::Study& one) { return one.level->is_arena(); })) {
        throw UsageError("only some of these levels are arenas; measure those apart");
    }
    if (options.hulls_only || options.write_medals || options.players > 1) {
        throw UsageError(
            "--hulls, --players and --write-medals have no use in an arena, where every party is tried");
    }
    balance::ArenaStudy total{.name = "All arenas"};
    std::vector<balance::ArenaStudy> arenas;
    for (const balance::Study& level : levels) {
        arenas.push_back(balance::study_arena(plan, level.level, total));
        if (!options.json) {
            std::cout << balance::text_of(arenas.back()) << '\n' << std::flush;
        }
    }
    const std::vector<balance::Finding> findings = balance::judge_arenas(arenas, total);
    if (options.json) {
        std::cout << balance::json_of(arenas, total, findings) << '\n';
    } else {
        std::cout << (arenas.size() > 1 ? balance::text_of(total) + '\n' : "") << balance::text_of(findings);
    }
    insist_if_strict(options, findings);
}

void measure(const BalanceOptions& options, const balance::Plan& plan, balance::Study& study) {
    const auto show_progress = [] { std::cerr << '.'; };
    if (options.players > 1) {
        balance::try_team(plan, options.players, study, show_progress);
        return;
    }
    if (!options.hulls_only) {
        balance::conduct(plan, study, show_progress);
    }
    if (options.hulls_only || (!options.quick && plan.loadout.plain())) {
        balance::try_hulls(plan, study, show_progress);
    }
}

void run_balance(const BalanceOptions& options, const CommonOptions& common) {
    Diagnostics diagnostics;
    Library library = common.library;
    const std::optional<LoadedCampaign> campaign = campaign_named(options.levels, library);
    const Ruleset ruleset =
        campaign ? Ruleset{campaign->rules, campaign->mod}
                 : required(library.rules(mod_of_all(options.levels, common), diagnostics), diagnostics);
    const balance::Plan plan = plan_for(options, common, ruleset);
    std::vector<balance::Study> studies = read_studies(options, campaign, library, ruleset);
    if (std::ranges::any_of(studies, [](const balance::Study& one) { return one.level->is_arena(); })) {
        balance_arenas(options, plan, studies);
        return;
    }

    for (std::size_t index = 0; index < studies.size(); ++index) {
        balance::Study& study = studies[index];
        std::cerr << fmt::format("[{}/{}] {} ", index + 1, studies.size(), printable(study.level->name));
        measure(options, plan, study);
        std::cerr << '\n';
        if (!options.json) {
            std::cout << balance::text_of(study) << '\n' << std::flush;
        }
        if (options.write_medals) {
            write_medals(study, *plan.rules, diagnostics);
        }
    }
    std::vector<balance::Finding> findings =
        options.hulls_only || options.players > 1 ? balance::judge_teams(studies) : balance::judge(studies);
    std::ranges::move(balance::judge_hulls(studies), std::back_inserter(findings));
    std::cout << (options.json ? balance::json_of(studies, findings) + '\n' : balance::text_of(findings));
    report(diagnostics);
    insist_if_strict(options, findings);
}

} // namespace

void declare_balance(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<BalanceOptions>();
    Syntax command = program.command("balance", "Measure how hard levels are, by many battles of the bot");
    command.optional_texts("LEVEL", options->levels,
                           "Level files, or one campaign's list; with none, the first campaign");
    command.number("--seeds", options->seeds, 1, most_seeds, "Tries for the expert and the average bot (20)");
    command.flag("--quick", options->quick, "One difficulty and 6 seeds, for a level in the making");
    command.flag("--hulls", options->hulls_only, "Only compare the hulls, by the expert (7 seeds)");
    command.number("--players", options->players, 1, most_seats,
                   "Only compare a team of that many with one player");
    command.flag("--json", options->json, "Print one line of JSON");
    command.flag("--write-medals", options->write_medals,
                 "Put the suggested [medals] into each level's file");
    command.flag("--strict", options->strict, "Fail unless every target is met");
    command.action([options, &common] { run_balance(*options, common); });
}

} // namespace ib::cli
