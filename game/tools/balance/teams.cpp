#include "tools/balance/teams.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace ib::balance {
namespace {

constexpr float team_tolerance = 15;   // points
constexpr float shortest_share = 0.6F; // of one player's times
constexpr float longest_share = 1.4F;

Series pooled_teams(std::span<const Study> studies, Series TeamStudy::* whose) {
    Series all;
    for (const Study& study : studies) {
        const std::vector<Trial>& trials = (study.team.value().*whose).trials;
        all.trials.insert(all.trials.end(), trials.begin(), trials.end());
    }
    return all;
}

Finding judge_expert_team(std::span<const Study> studies) {
    std::vector<std::string> never_won;
    for (const Study& study : studies) {
        if (study.team->expert.wins() == 0) {
            never_won.push_back(study.level->name);
        }
    }
    const Series all = pooled_teams(studies, &TeamStudy::expert);
    return {"team_can_win",
            fmt::format("A team of {} experts wins every level within {} seeds", studies.front().team->seats,
                        seeds_to_win),
            fmt::format("{} of {} levels, in {} tries{}", all.wins(), studies.size(), all.tries(),
                        never_won.empty() ? "" : fmt::format("; never {}", fmt::join(never_won, ", "))),
            never_won.empty()};
}

Finding judge_average_team(std::span<const Study> studies) {
    const Series team = pooled_teams(studies, &TeamStudy::average);
    const float together = 100 * team.win_rate();
    const float alone = 100 * pooled_teams(studies, &TeamStudy::average_alone).win_rate();
    return {
        "team_average",
        fmt::format("The average team's share of wins is within {} points of one player's", team_tolerance),
        fmt::format("{:.1f}% against {:.1f}%, with {:.1f} players down in a battle", together, alone,
                    static_cast<float>(team.total(&Trial::downs)) / static_cast<float>(team.tries())),
        std::abs(together - alone) <= team_tolerance + 0.001F};
}

Finding judge_team_times(std::span<const Study> studies) {
    Seconds together = 0;
    Seconds alone = 0;
    for (const Study& study : studies) {
        const auto one = study.team->average_alone.median_time();
        if (const auto all = study.team->average.median_time(); all && one) {
            together += *all;
            alone += *one;
        }
    }
    return {
        "team_length",
        fmt::format("Its wins take {} to {} times as long as one player's", shortest_share, longest_share),
        alone > 0 ? fmt::format("{:.2f} ({:.0f} s against {:.0f} s)", together / alone, together, alone)
                  : "no times to compare",
        together >= alone * shortest_share && together <= alone * longest_share};
}

} // namespace

void try_team(const Plan& plan, std::size_t seats, Study& study, const std::function<void()>& on_series) {
    const auto add_trial = [&](Series& series, std::string_view skill, std::size_t players) {
        const match::Setup setup{.rules = plan.rules,
                                 .level = study.level,
                                 .difficulty = *find_named(plan.difficulties, plan.reference),
                                 .seed = plan.first_seed + series.tries(),
                                 .seats = players,
                                 .loadout = plan.loadout};
        series.trials.push_back(
            run_trial(setup, *find_named(plan.skills, skill), bot::Handicap::none, time_limit(*study.level)));
    };
    TeamStudy& team = study.team.emplace(TeamStudy{.seats = seats});
    on_series();
    while (team.expert.wins() == 0 && team.expert.tries() < seeds_to_win) {
        add_trial(team.expert, "expert", seats);
    }
    on_series();
    while (team.average.tries() < plan.seeds) {
        add_trial(team.average, "average", seats);
        add_trial(team.average_alone, "average", 1);
    }
}

std::vector<Finding> judge_teams(std::span<const Study> studies) {
    if (studies.empty() || !studies.front().team) {
        return {};
    }
    return {judge_expert_team(studies), judge_average_team(studies), judge_team_times(studies)};
}

} // namespace ib::balance
