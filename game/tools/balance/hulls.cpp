#include "tools/balance/hulls.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ib::balance {
namespace {

constexpr float widest_hull_gap = 0.2F; // as a share of the standard hull's time

/// One hull on all the levels that leave the choice open.
struct HullTotals {
    int levels = 0;
    int tries = 0;
    int wins = 0;
    std::vector<std::string> never_won;
    // Sums of median times, over the levels that both it and the standard hull have won.
    Seconds time = 0;
    Seconds standard_time = 0;
};

HullTotals totals_of(std::span<const Study> studies, std::size_t hull) {
    HullTotals totals;
    for (const Study& study : studies) {
        if (study.hulls.empty()) {
            continue;
        }
        const Series& series = study.hulls[hull].expert;
        ++totals.levels;
        totals.tries += series.tries();
        totals.wins += series.wins();
        const std::optional<Seconds> time = series.median_time();
        if (!time) {
            totals.never_won.push_back(study.level->name);
        } else if (const auto standard = study.hulls.front().expert.median_time()) {
            totals.time += *time;
            totals.standard_time += *standard;
        }
    }
    return totals;
}

Finding wins_of_hull(const std::string& hull, const HullTotals& totals) {
    const std::string missed =
        totals.never_won.empty() ? "" : fmt::format("; never {}", fmt::join(totals.never_won, ", "));
    return {fmt::format("hull_{}_wins", hull),
            fmt::format("The expert wins every level with the hull {}", hull),
            fmt::format("{} of {} levels, and {} of {} tries{}", totals.levels - std::ssize(totals.never_won),
                        totals.levels, totals.wins, totals.tries, missed),
            totals.never_won.empty()};
}

Finding time_of_hull(const std::string& hull, const HullTotals& totals) {
    const float gap = totals.time / totals.standard_time - 1;
    return {
        fmt::format("hull_{}_time", hull),
        fmt::format("The sum of its times with the hull {} is within {:.0f}% of the standard's", hull,
                    100 * widest_hull_gap),
        fmt::format("{:.0f} s against {:.0f} s, or {:+.0f}%", totals.time, totals.standard_time, 100 * gap),
        std::abs(gap) <= widest_hull_gap};
}

} // namespace

void try_hulls(const Plan& plan, Study& study, const std::function<void()>& on_series) {
    if (!study.level->hull.empty() || study.level->puzzle) {
        return;
    }
    for (const Hull& hull : plan.rules->hulls) {
        on_series();
        match::Setup setup{.rules = plan.rules,
                           .level = study.level,
                           .difficulty = *find_named(plan.rules->difficulties, plan.reference),
                           .seed = plan.first_seed,
                           .loadout = {hull.name, plan.loadout.modifiers}};
        Series& series = study.hulls.emplace_back(HullStudy{hull.name}).expert;
        for (; series.tries() < plan.hull_seeds || (series.wins() == 0 && series.tries() < seeds_to_win);
             ++setup.seed) {
            series.trials.push_back(run_trial(setup, *find_named(plan.skills, "expert"), bot::Handicap::none,
                                              time_limit(*study.level)));
        }
    }
}

std::vector<Finding> judge_hulls(std::span<const Study> studies) {
    const auto tried = std::ranges::find_if(studies, [](const Study& study) { return !study.hulls.empty(); });
    std::vector<Finding> findings;
    for (std::size_t hull = 0; tried != studies.end() && hull < tried->hulls.size(); ++hull) {
        const HullTotals totals = totals_of(studies, hull);
        findings.push_back(wins_of_hull(tried->hulls[hull].name, totals));
        if (hull > 0 && totals.standard_time > 0) {
            findings.push_back(time_of_hull(tried->hulls[hull].name, totals));
        }
    }
    return findings;
}

} // namespace ib::balance
