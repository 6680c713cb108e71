#include "tools/balance/findings.hpp"

#include <fmt/format.h>

namespace ib::balance {
namespace {

constexpr float expert_rate = 0.8F;
constexpr std::array<std::pair<std::string_view, float>, 4> average_percentages{
    {{"easy", 95}, {"normal", 75}, {"hard", 50}, {"brutal", 25}}};
constexpr float average_tolerance = 10; // points
constexpr Seconds safe_opening = 3;
constexpr Seconds latest_action = 5;
constexpr Seconds shortest_run = 20;
constexpr Seconds longest_run = 90;
constexpr std::size_t teaching_levels = 3;
constexpr float least_slowdown_without_missiles = 1.25F;
constexpr float least_slowdown_without_bends = 1.2F;
constexpr float expert_bend_share = 0.3F;
constexpr float average_bend_share = 0.2F;
constexpr std::size_t levels_before_bends = 2;
constexpr float lowest_average_rate = 0.5F;
constexpr float novice_rate_on_easy = 0.7F;
constexpr float novice_rate_at_first = 0.6F;
constexpr float boss_tolerance = 5; // points

using bot::Handicap;
using Studies = std::span<const Study>;

std::string percent(float share) {
    return fmt::format("{:.0f}%", 100 * share);
}

/// None outside a campaign.
std::vector<Studies> worlds_in(Studies studies) {
    std::vector<Studies> worlds;
    while (!studies.empty() && !studies.front().world.empty()) {
        const auto end = std::ranges::find_if(
            studies, [&](const Study& study) { return study.world != studies.front().world; });
        studies = studies.subspan(worlds.emplace_back(studies.begin(), end).size());
    }
    return worlds;
}

/// In a campaign, all but the first few. Levels that were named are all judged.
Studies after_the_first(std::size_t count, Studies studies) {
    return studies.subspan(!studies.front().world.empty() && studies.size() > count ? count : 0);
}

/// One bot's tries at all the levels, on one difficulty.
Series pooled(Studies studies, std::size_t difficulty, Series DifficultyStudy::* bot) {
    Series all;
    for (const Study& study : studies) {
        const std::vector<Trial>& trials = (study.difficulties[difficulty].*bot).trials;
        all.trials.insert(all.trials.end(), trials.begin(), trials.end());
    }
    return all;
}

void append(std::string& list, const std::string& item) {
    list += (list.empty() ? "" : ", ") + item;
}

/// A target for every level. `fault` says what is wrong with one, or nothing.
Finding on_every_level(Studies studies, std::string name, std::string target,
                       const std::function<std::string(const Study&)>& fault) {
    std::string faults;
    for (const Study& study : studies) {
        if (const std::string found = fault(study); !found.empty()) {
            append(faults, fmt::format("{} ({})", study.level->name, found));
        }
    }
    return {std::move(name), std::move(target), faults.empty() ? "on every level" : "not on " + faults,
            faults.empty()};
}

Finding on_every_difficulty(Studies studies, std::string name, std::string target,
                            bool (*holds)(const DifficultyStudy&)) {
    return on_every_level(studies, std::move(name), std::move(target), [&](const Study& study) {
        std::string faults;
        for (const DifficultyStudy& row : study.difficulties) {
            if (!holds(row)) {
                append(faults, row.name);
            }
        }
        return faults;
    });
}

/// The average bot's, over the levels and the difficulties from `first` to `last`.
float average_percentage(Studies studies, std::size_t first, std::size_t last) {
    float sum = 0;
    for (const Study& study : studies) {
        for (std::size_t index = first; index <= last; ++index) {
            sum += study.difficulties[index].average.win_rate();
        }
    }
    return 100 * sum / static_cast<float>(studies.size() * (last - first + 1));
}

void judge_average(Studies studies, std::vector<Finding>& findings) {
    const auto& rows = studies.front().difficulties;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        for (const auto& [name, wanted] : average_percentages) {
            if (name == rows[index].name) {
                const float found = average_percentage(studies, index, index);
                findings.push_back({fmt::format("average_{}", name),
                                    fmt::format("The average bot wins {}% on {}, within {} points", wanted,
                                                name, average_tolerance),
                                    fmt::format("{:.1f}%", found),
                                    std::abs(found - wanted) <= average_tolerance + 0.001F});
            }
        }
    }
}

void judge_worlds(const std::vector<Studies>& worlds, std::vector<Finding>& findings) {
    Finding harder{"worlds", "The average bot wins less in each world than in the one before", "", true};
    Finding bosses{
        "bosses",
        fmt::format("The last level of each world is its hardest, within {} points", boss_tolerance), "",
        true};
    float before = 101;
    for (const Studies world : worlds) {
        const auto wins_in = [&](Studies levels) {
            return average_percentage(levels, 0, world.front().difficulties.size() - 1);
        };
        append(harder.found, fmt::format("{} {:.1f}%", world.front().world, wins_in(world)));
        harder.met = harder.met && wins_in(world) < before;
        before = wins_in(world);

        const float boss = wins_in(world.last(1));
        const Study& hardest =
            *std::ranges::min_element(world, {}, [&](const Study& study) { return wins_in({&study, 1}); });
        const float least = wins_in({&hardest, 1});
        append(bosses.found, fmt::format("{} {:.0f}%", world.back().level->name, boss));
        bosses.found += least < boss ? fmt::format(" ({} {:.0f}%)", hardest.level->name, least) : "";
        bosses.met = bosses.met && boss <= least + boss_tolerance;
    }
    findings.insert(findings.end(), {harder, bosses});
}

void judge_novice(const std::vector<Studies>& worlds, std::vector<Finding>& findings) {
    const auto& rows = worlds.front().front().difficulties;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const bool easy = rows[index].name == "easy";
        if (rows[index].novice.tries() == 0 || (!easy && rows[index].name != "normal")) {
            continue;
        }
        const float least = easy ? novice_rate_on_easy : novice_rate_at_first;
        Finding finding{"novice_" + rows[index].name,
                        fmt::format("The novice wins at least {} on {} in {}", percent(least),
                                    rows[index].name, easy ? "each world" : "the first world"),
                        "", true};
        for (const Studies world : std::span(worlds).first(easy ? worlds.size() : 1)) {
            const float rate = pooled(world, index, &DifficultyStudy::novice).win_rate();
            append(finding.found, fmt::format("{} {}", world.front().world, percent(rate)));
            finding.met = finding.met && rate >= least;
        }
        findings.push_back(finding);
        if (!easy) {
            findings.push_back(on_every_level(
                worlds.front(), "novice_can_win", "The novice can win the first world on normal",
                [&](const Study& study) { return study.difficulties[index].novice.wins() > 0 ? "" : "0%"; }));
        }
    }
}

void judge_bends(Studies studies, std::vector<Finding>& findings) {
    const auto judge_share = [&](const char* name, const char* whose, Series DifficultyStudy::* bot,
                                 float least) {
        const Series all = pooled(studies, studies.front().reference_index, bot);
        findings.push_back({name, fmt::format("At least {} of {} kills are bends", percent(least), whose),
                            fmt::format("{:.1f}%, with the rack empty {} of the time", 100 * all.bend_share(),
                                        percent(all.empty_share())),
                            all.bend_share() >= least});
    };
    judge_share("expert_bends", "the expert's", &DifficultyStudy::expert, expert_bend_share);
    judge_share("average_bends", "the average bot's", &DifficultyStudy::average, average_bend_share);
    findings.push_back(on_every_level(
        after_the_first(levels_before_bends, studies), "invites_a_bend",
        "From the third level, the expert and the average bot each bend a shot in most tries",
        [](const Study& study) -> std::string {
            for (const Series* series : {&study.reference().expert, &study.reference().average}) {
                if (2 * series->tries_with_a_bend() <= series->tries()) {
                    return fmt::format("{} of {}", series->tries_with_a_bend(), series->tries());
                }
            }
            return "";
        }));
}

Finding judge_standing(Studies studies) {
    const Studies later = after_the_first(teaching_levels, studies);
    const auto failed = std::ranges::count_if(later, [](const Study& study) {
        return study.handicapped.at(Handicap::stand_and_fire).win_rate() < 0.5F;
    });
    return {"stand_and_fire",
            later.size() < studies.size()
                ? fmt::format("Standing and firing fails most levels after the first {}", teaching_levels)
                : "Standing and firing fails most levels",
            fmt::format("{} of {}", failed, later.size()), 2 * failed > std::ssize(later)};
}

Finding judge_shirking(Studies studies) {
    return on_every_level(studies, "shirking_never_wins", "Standing, circling blindly and hiding never win",
                          [](const Study& study) {
                              std::string winners;
                              for (const Handicap way :
                                   {Handicap::stand_and_fire, Handicap::circle_and_fire, Handicap::hide}) {
                                  if (const int wins = study.handicapped.at(way).wins(); wins > 0) {
                                      append(winners, fmt::format("{} {}", name_of(way), wins));
                                  }
                              }
                              return winners;
                          });
}

/// Compares median winning times. A level that the handicap never won has no time, so it is only counted.
Finding judge_slowdown(Studies studies, Finding finding, Handicap handicap, float least) {
    Seconds with = 0;
    Seconds without = 0;
    int never_won = 0;
    for (const Study& study : studies) {
        const auto usual = study.reference().expert.median_time();
        const auto slower = study.handicapped.at(handicap).median_time();
        never_won += usual && !slower ? 1 : 0;
        if (usual && slower && victory_in(study.level->objective.goal) != Victory::time_lasted) {
            with += *usual;
            without += *slower;
        }
    }
    finding.met = with > 0 ? without > with * least : never_won > 0;
    finding.found = with > 0 ? fmt::format("{:+.0f}% ({:.0f} s against {:.0f} s)", 100 * (without / with - 1),
                                           without, with)
                             : "no times to compare";
    if (never_won > 0) {
        append(finding.found, fmt::format("besides {} never won that way", never_won));
    }
    return finding;
}

} // namespace

std::vector<Finding> judge(Studies studies) {
    const std::string& reference = studies.front().reference().name;
    std::vector<Finding> findings{on_every_difficulty(
        studies, "expert_can_win", fmt::format("The expert wins within {} seeds", seeds_to_win),
        [](const DifficultyStudy& row) { return row.expert_can_win; })};
    if (reference == "normal") {
        findings.push_back(
            on_every_level(studies, "expert_rate",
                           fmt::format("The expert wins at least {:.0f}% on normal", 100 * expert_rate),
                           [](const Study& study) {
                               const float rate = study.reference().expert.win_rate();
                               return rate >= expert_rate ? "" : percent(rate);
                           }));
        findings.push_back(on_every_level(
            studies, "average_rate",
            fmt::format("The average bot wins at least {} on normal", percent(lowest_average_rate)),
            [](const Study& study) {
                const float rate = study.reference().average.win_rate();
                return rate >= lowest_average_rate ? "" : percent(rate);
            }));
    }
    judge_average(studies, findings);
    if (const std::vector<Studies> worlds = worlds_in(studies); worlds.size() > 1) {
        judge_worlds(worlds, findings);
        judge_novice(worlds, findings);
    }
    judge_bends(studies, findings);
    findings.push_back(on_every_difficulty(
        studies, "idle_is_safe", fmt::format("Sitting still is safe for {} s", safe_opening),
        [](const DifficultyStudy& row) {
            return !row.idle.earliest_hurt() || row.idle.earliest_hurt() > safe_opening;
        }));
    findings.push_back(on_every_difficulty(studies, "idle_never_wins", "Sitting still never wins",
                                           [](const DifficultyStudy& row) { return row.idle.wins() == 0; }));
    findings.push_back(judge_standing(studies));
    findings.push_back(judge_shirking(studies));
    findings.push_back(judge_slowdown(studies,
                                      {"no_missiles", "Without missiles the expert is at least 25% slower"},
                                      Handicap::no_missiles, least_slowdown_without_missiles));
    findings.push_back(judge_slowdown(
        studies, {"straight_missiles", "With straight missiles alone it is at least 20% slower"},
        Handicap::straight_missiles, least_slowdown_without_bends));
    findings.push_back(judge_slowdown(studies,
                                      {"missiles_only", "Missiles alone are slower than both weapons"},
                                      Handicap::missiles_only, 1));
    findings.push_back(
        on_every_level(studies, "first_action", fmt::format("Action starts within {} s", latest_action),
                       [](const Study& study) {
                           const Seconds time = study.reference().expert.median_first_action().value_or(0);
                           return time <= latest_action ? "" : fmt::format("{:.1f} s", time);
                       }));
    findings.push_back(on_every_level(
        studies, "length", fmt::format("The average bot's wins take {} to {} s", shortest_run, longest_run),
        [](const Study& study) {
            const auto time = study.reference().average.median_time();
            return !time || (time >= shortest_run && time <= longest_run) ? ""
                                                                          : fmt::format("{:.0f} s", *time);
        }));
    return findings;
}

} // namespace ib::balance
