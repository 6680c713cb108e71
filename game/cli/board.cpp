#include "cli/board.hpp"

#include "base/core/escapes.hpp"
#include "cli/commands.hpp"
#include "client/panels/board_phrases.hpp"
#include "client/panels/replay_facts.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace ib::cli {
namespace {

constexpr std::chrono::seconds board_progress_interval{1};

struct BoardOptions {
    std::string folder;
    bool json = false;
};

std::string category_name(const board::Category& category, const ui::Words& words) {
    return client::category_title(category, words) + " · " + client::category_terms(category, words);
}

JsonValue ranked_run_as_json(const board::Run& run) {
    const board::Summary& summary = *run.summary;
    JsonValue object{{"file", run.file.generic_string()}};
    add_testimony(object, summary);
    object["ticks"] = summary.ticks;
    object["rank"] = run.rank;
    object["seed"] = summary.seed;
    if (summary.scope == replay::Scope::survival) {
        object["score"] = summary.score;
        object["wave"] = summary.wave;
    }
    object["copies"] = JsonValue::array();
    for (const std::filesystem::path& copy : run.copies) {
        object["copies"].push_back(copy.generic_string());
    }
    return object;
}

JsonValue standings_as_json(const board::Standings& standings, const ui::Words& words) {
    JsonValue all{{"categories", JsonValue::array()}, {"refused", JsonValue::array()}};
    for (const board::Category& category : standings.categories) {
        JsonValue runs = JsonValue::array();
        for (const board::Run& run : category.runs) {
            runs.push_back(ranked_run_as_json(run));
        }
        all["categories"].push_back({{"name", category_name(category, words)},
                                     {"shipped_level", category.course != nullptr},
                                     {"shipped_rules", category.own_rules},
                                     {"runs", std::move(runs)}});
    }
    for (const auto& [file, why] : standings.refused) {
        all["refused"].push_back({{"file", file.generic_string()},
                                  {"why", client::refusal_text(why, words)},
                                  {"kind", name_of(why.kind)}});
    }
    return all;
}

void print_standings(const board::Standings& standings, const ui::Words& words) {
    std::size_t runs = 0;
    for (const board::Category& category : standings.categories) {
        std::cout << printable(category_name(category, words)) << '\n';
        for (const board::Run& run : category.runs) {
            const board::Summary& summary = *run.summary;
            const std::string paused =
                summary.pauses > 0 ? words("facts.paused", {{"count", *summary.pauses}}) : "";
            std::cout << fmt::format("{:>5}  {:>11}  {:<20}  {:<10}  {:<9}  {}\n", run.rank,
                                     client::result_text(summary),
                                     printable(client::player_text(summary, words)), printable(summary.date),
                                     paused, printable(run.file.string()));
        }
        std::cout << '\n';
        runs += category.runs.size();
    }
    for (const auto& [file, why] : standings.refused) {
        std::cout << printable(file.string() + ": " + client::refusal_text(why, words)) << '\n';
    }
    std::cout << fmt::format("{} ranked, {} refused\n", runs, standings.refused.size());
}

void rank_folder(const BoardOptions& options, const CommonOptions& common) {
    Diagnostics diagnostics;
    std::error_code problem;
    if (const std::filesystem::directory_iterator opened(options.folder, problem); problem) {
        diagnostics.error(options.folder, "cannot open this as a folder of replays: " + problem.message());
    }
    const ui::Words words(common.library.data / "text", diagnostics);
    report(diagnostics);

    board::VerdictCache cache(common.library.user_folder);
    board::Survey survey({options.folder}, cache);
    std::cerr << survey.problems().text();
    for (auto told = std::chrono::steady_clock::now(); survey.busy(); survey.step()) {
        if (const auto now = std::chrono::steady_clock::now(); now - told >= board_progress_interval) {
            told = now;
            std::cerr << fmt::format("verified {} of {}\n", survey.done(), survey.done() + survey.waiting());
        }
    }
    const board::Shipped shipped(common.library);
    const board::Standings standings = board::rank(survey.findings(), shipped);
    if (options.json) {
        JsonValue all = standings_as_json(standings, words);
        all["newly_verified"] = survey.examined();
        std::cout << json_line(all) << '\n';
    } else {
        print_standings(standings, words);
    }
}

} // namespace

void add_testimony(JsonValue& object, const board::Summary& run) {
    const auto text_or_null = [](const std::string& text) {
        return text.empty() ? JsonValue() : JsonValue(text);
    };
    const auto seconds = [](replay::RealTime time) {
        return JsonValue(std::chrono::duration<double>(time).count());
    };
    object["player"] = text_or_null(run.player);
    object["date"] = text_or_null(run.date);
    object["pauses"] = run.pauses ? JsonValue(*run.pauses) : JsonValue();
    object["paused_seconds"] = run.pauses ? seconds(run.paused_for) : JsonValue();
    object["real_seconds"] = run.real_time ? seconds(*run.real_time) : JsonValue();
}

void declare_board(Syntax program, const CommonOptions& common) {
    const auto options = std::make_shared<BoardOptions>();
    Syntax command =
        program.command("board", "Verify every replay under a folder, and rank them by category");
    command.text("FOLDER", "", options->folder, "The folder of replays");
    command.flag("--json", options->json, "Print one line of JSON");
    command.action([options, &common] { rank_folder(*options, common); });
}

} // namespace ib::cli
