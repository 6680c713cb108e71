#include "tools/balance/report.hpp"

#include "base/core/escapes.hpp"
#include "base/core/json_line.hpp"
#include "tools/balance/medals.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ib::balance {
namespace {

std::string seconds_text(std::optional<Seconds> time) {
    return time ? fmt::format("{:.1f} s", *time) : "-";
}

std::string row_of(std::string_view difficulty, std::string_view player, const Series& series) {
    const int timed_out = series.count(Outcome::running);
    return fmt::format("  {:<8}{:<18}{:>3}/{:<3}{:>4.0f}%{:>9}{:>8.1f}{:>6.0f}%{}\n", difficulty, player,
                       series.wins(), series.tries(), 100 * series.win_rate(),
                       seconds_text(series.median_time()), series.mean_damage(), 100 * series.bend_share(),
                       timed_out > 0 ? fmt::format("  {} timed out", timed_out) : "");
}

JsonValue seconds_json(std::optional<Seconds> time) {
    return time ? JsonValue(*time) : JsonValue();
}

JsonValue series_json(const Series& series) {
    JsonValue outcomes = JsonValue::array();
    for (const Trial& trial : series.trials) {
        outcomes.push_back(name_of(trial.outcome));
    }
    return {{"tries", series.tries()},
            {"wins", series.wins()},
            {"timed_out", series.count(Outcome::running)},
            {"median_time", seconds_json(series.median_time())},
            {"mean_damage", series.mean_damage()},
            {"kills", series.total(&Trial::kills)},
            {"bend_kills", series.total(&Trial::bend_kills)},
            {"tries_with_a_bend", series.tries_with_a_bend()},
            {"rack_empty", series.empty_share()},
            {"earliest_hurt", seconds_json(series.earliest_hurt())},
            {"outcomes", outcomes}};
}

JsonValue study_json(const Study& study) {
    JsonValue level{{"file", study.file},
                    {"name", study.level->name},
                    {"world", study.world.empty() ? JsonValue() : JsonValue(study.world)}};
    for (const HullStudy& hull : study.hulls) {
        level["hulls"][hull.name] = series_json(hull.expert);
    }
    if (const std::optional<TeamStudy>& team = study.team) {
        level["team"] = {{"players", team->seats},
                         {"expert", series_json(team->expert)},
                         {"average", series_json(team->average)},
                         {"average_alone", series_json(team->average_alone)},
                         {"downs", team->average.total(&Trial::downs)}};
    }
    if (study.difficulties.empty()) {
        return level;
    }
    JsonValue difficulties = JsonValue::object();
    for (const DifficultyStudy& row : study.difficulties) {
        difficulties[row.name] = {{"expert", series_json(row.expert)},
                                  {"average", series_json(row.average)},
                                  {"novice", series_json(row.novice)},
                                  {"sit_still", series_json(row.idle)},
                                  {"expert_can_win", row.expert_can_win}};
    }
    JsonValue medals;
    if (const auto times = suggest_medals(study)) {
        medals = {{"gold", times->gold}, {"silver", times->silver}, {"bronze", times->bronze}};
    }
    level["difficulties"] = difficulties;
    level["novice"] = series_json(study.reference().novice);
    level["first_action"] = seconds_json(study.reference().expert.median_first_action());
    level["medals"] = medals;
    for (const auto& [handicap, series] : study.handicapped) {
        level[std::string(name_of(handicap))] = series_json(series);
    }
    return level;
}

} // namespace

std::string text_of(const Study& study) {
    std::string text = fmt::format("{} ({})\n{:>40}{:>9}{:>8}{:>7}\n", printable(study.level->name),
                                   printable(study.file), "wins", "median", "damage", "bends");
    for (const DifficultyStudy& row : study.difficulties) {
        text += row_of(printable(row.name), "expert", row.expert) + row_of("", "average", row.average);
        text += row.novice.tries() > 0 ? row_of("", "novice", row.novice) : "";
        if (&row == &study.reference()) {
            for (const auto& [handicap, series] : study.handicapped) {
                std::string name(name_of(handicap));
                std::ranges::replace(name, '_', ' ');
                text += row_of("", name, series);
            }
            text += row_of("", "sit still", row.idle);
        }
    }
    for (const HullStudy& hull : study.hulls) {
        text += row_of(&hull == study.hulls.data() ? "hull" : "", hull.name, hull.expert);
    }
    if (const std::optional<TeamStudy>& team = study.team) {
        text += row_of(fmt::format("{} seats", team->seats), "expert", team->expert) +
                row_of("", "average", team->average) + row_of("alone", "average", team->average_alone);
    }
    if (study.difficulties.empty()) {
        return text;
    }
    text += fmt::format("  first action {}; sitting still is first hurt at {}\n",
                        seconds_text(study.reference().expert.median_first_action()),
                        seconds_text(study.reference().idle.earliest_hurt()));
    if (const auto medals = suggest_medals(study)) {
        text += fmt::format("  [medals] gold = {}, silver = {}, bronze = {}\n", medals->gold, medals->silver,
                            medals->bronze);
    }
    return text;
}

std::string text_of(std::span<const Finding> findings) {
    std::string text;
    for (const Finding& finding : findings) {
        text += fmt::format("{:<8} {}: {}\n", finding.met ? "met" : "NOT MET", printable(finding.target),
                            printable(finding.found));
    }
    return text;
}

JsonValue findings_json(std::span<const Finding> findings) {
    JsonValue list = JsonValue::array();
    for (const auto& [name, target, found, met] : findings) {
        list.push_back({{"name", name}, {"target", target}, {"found", found}, {"met", met}});
    }
    return list;
}

std::string json_of(std::span<const Study> studies, std::span<const Finding> findings) {
    JsonValue report{{"levels", JsonValue::array()}, {"findings", findings_json(findings)}};
    for (const Study& study : studies) {
        report["levels"].push_back(study_json(study));
    }
    return json_line(report);
}

} // namespace ib::balance
