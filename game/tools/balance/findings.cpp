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

using Studies = std::span<const Study>;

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

void judge_worlds(Studies studies, std::vector<Finding>& findings) {
    if (studies.front().world == studies.back().world) {
        return;
    }
    Finding finding{.name = "worlds",
                    .target = "The average bot wins less in each world than in the one before",
                    .met = true};
    const std::size_t last_row = studies.front().difficulties.size() - 1;
    for (float before = 101; !studies.empty();) {
        const auto end = std::ranges::find_if(
            studies, [&](const Study& study) { return study.world != studies.front().world; });
        const Studies world(studies.begin(), end);
        const float found = average_percentage(world, 0, last_row);
        append(finding.found, fmt::format("{} {:.1f}%", world.front().world, found));
        finding.met = finding.met && found < before;
        before = found;
        studies = studies.subspan(world.size());
    }
    findings.push_back(finding);
}

Finding judge_standing(Studies studies) {
    const bool campaign = !studies.front().world.empty() && studies.size() > teaching_levels;
    const Studies later = studies.subspan(campaign ? teaching_levels : 0);
    const auto failed = std::ranges::count_if(
        later, [](const Study& study) { return study.stand_and_fire.win_rate() < 0.5F; });
    return {"stand_and_fire",
            campaign
                ? fmt::format("Standing and firing fails most levels after the first {}", teaching_levels)
                : "Standing and firing fails most levels",
            fmt::format("{} of {}", failed, later.size()), 2 * failed > std::ssize(later)};
}

/// Compares median winning times. A level that the handicap never won has no time, so it is only counted.
Finding judge_slowdown(Studies studies, Finding finding, Series Study::* handicapped, float least) {
    Seconds with = 0;
    Seconds without = 0;
    int never_won = 0;
    for (const Study& study : studies) {
        const auto usual = study.reference().expert.median_time();
        const auto slower = (study.*handicapped).median_time();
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
                               return rate >= expert_rate ? "" : fmt::format("{:.0f}%", 100 * rate);
                           }));
    }
    judge_average(studies, findings);
    judge_worlds(studies, findings);
    findings.push_back(on_every_difficulty(
        studies, "idle_is_safe", fmt::format("Sitting still is safe for {} s", safe_opening),
        [](const DifficultyStudy& row) {
            return !row.idle.earliest_hurt() || row.idle.earliest_hurt() > safe_opening;
        }));
    findings.push_back(on_every_difficulty(studies, "idle_never_wins", "Sitting still never wins",
                                           [](const DifficultyStudy& row) { return row.idle.wins() == 0; }));
    findings.push_back(judge_standing(studies));
    findings.push_back(judge_slowdown(studies,
                                      {"no_missiles", "Without missiles the expert is at least 25% slower"},
                                      &Study::no_missiles, least_slowdown_without_missiles));
    findings.push_back(judge_slowdown(
        studies, {"missiles_only", "Missiles alone are slower than both weapons"}, &Study::missiles_only, 1));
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
