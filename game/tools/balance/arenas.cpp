#include "tools/balance/arenas.hpp"

#include "base/core/escapes.hpp"
#include "base/core/json_line.hpp"
#include "tools/balance/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ib::balance {
namespace {

constexpr Seconds longest_median_round = 45;
constexpr float least_bends_in_versus = 0.4F;
/// In standard errors. Of a hundred shares whose chances are even, one strays so far in 1 study of 20.
constexpr float widest_stray = 3.5F;

/// Names the share that lies farthest from its due.
Finding evenness(std::string name, std::span<const ArenaStudy> arenas, const ArenaStudy& total,
                 std::array<WinShare, most_seats> RoundTally::* shares) {
    float worst = 0;
    std::string where = "all are exactly even";
    const auto look_at = [&](const RoundTally& tally, std::string_view of) {
        for (int number = 1; const WinShare& share : tally.*shares) {
            if (std::abs(share.deviation()) > worst) {
                worst = std::abs(share.deviation());
                where = fmt::format("{} {} ({}) is the farthest, at {:+.1f}", name, number, of,
                                    share.deviation());
            }
            ++number;
        }
    };
    for (const Lineup lineup : all_lineups) {
        look_at(total.lineups[static_cast<std::size_t>(lineup)], name_of(lineup));
    }
    for (const ArenaStudy& arena : arenas) {
        look_at(arena.all, arena.name);
    }
    return {name + "s_even",
            fmt::format("no {} is {} standard errors from its share of wins", name, widest_stray), where,
            worst < widest_stray};
}

std::string shares_text(std::span<const WinShare> shares) {
    std::string text;
    float error = 0;
    for (const WinShare& share : shares) {
        text += share.rounds > 0 ? fmt::format("{:3.0f}", 100 * share.share()) : "  -";
        error = std::max(error, share.error());
    }
    return fmt::format("{} +-{:<4.1f}", text, 100 * error);
}

std::string tally_text(std::string_view label, const RoundTally& tally) {
    return fmt::format("  {:<8}{:>6}{:>6}{:>7}{:>7.1f}{:>6.0f}%", label, tally.rounds(), tally.draws,
                       tally.closed_in, tally.median_time(), 100 * tally.bend_share());
}

JsonValue shares_json(std::span<const WinShare> shares) {
    JsonValue list = JsonValue::array();
    for (const WinShare& share : shares) {
        list.push_back(
            {{"wins", share.wins}, {"rounds", share.rounds}, {"due", share.due}, {"error", share.error()}});
    }
    return list;
}

JsonValue tally_json(const RoundTally& tally) {
    return {{"rounds", tally.rounds()},
            {"draws", tally.draws},
            {"closed_in", tally.closed_in},
            {"median_seconds", tally.median_time()},
            {"longest_seconds", tally.times.empty() ? 0 : tally.times.back()},
            {"kills", tally.kills},
            {"bend_kills", tally.bend_kills},
            {"seats", shares_json(tally.seats)},
            {"starts", shares_json(tally.starts)},
            {"of_three", shares_json(tally.of_three)}};
}

JsonValue arena_json(const ArenaStudy& study) {
    JsonValue json{{"name", study.name},
                   {"all", tally_json(study.all)},
                   {"expert", tally_json(study.expert)},
                   {"average", tally_json(study.average)}};
    for (const Lineup lineup : all_lineups) {
        json[std::string(name_of(lineup))] = tally_json(study.lineups[static_cast<std::size_t>(lineup)]);
    }
    return json;
}

} // namespace

ArenaStudy study_arena(const Plan& plan, const std::shared_ptr<const Level>& arena, ArenaStudy& total) {
    ArenaStudy study{.name = arena->name};
    for (const Lineup lineup : all_lineups) {
        for (int index = 0; index < plan.seeds; ++index) {
            const bool experts = index % 2 == 0;
            const match::Setup setup{.rules = plan.rules,
                                     .level = arena,
                                     .seed = plan.first_seed + total.all.times.size(),
                                     .loadout = plan.loadout};
            const RoundResult round =
                BotRound(lined_up(setup, lineup), *find_named(plan.skills, experts ? "expert" : "average"))
                    .finish();
            for (ArenaStudy* sum : {&study, &total}) {
                sum->lineups[static_cast<std::size_t>(lineup)].add(round);
                (experts ? sum->expert : sum->average).add(round);
                sum->all.add(round);
            }
        }
    }
    return study;
}

std::vector<Finding> judge_arenas(std::span<const ArenaStudy> arenas, const ArenaStudy& total) {
    Seconds slowest = 0;
    std::string where;
    for (const ArenaStudy& arena : arenas) {
        for (const Lineup lineup : all_lineups) {
            if (const Seconds median = arena.lineups[static_cast<std::size_t>(lineup)].median_time();
                median > slowest) {
                slowest = median;
                where = fmt::format("the slowest is {:.1f} s ({}, {})", median, arena.name, name_of(lineup));
            }
        }
    }
    return {evenness("seat", arenas, total, &RoundTally::seats),
            evenness("start", arenas, total, &RoundTally::starts),
            {"quick_rounds", fmt::format("every median round is under {} s", longest_median_round), where,
             slowest < longest_median_round},
            {"bends", fmt::format("bends make at least {:.0f}% of kills", 100 * least_bends_in_versus),
             fmt::format("{:.0f}%", 100 * total.all.bend_share()),
             total.all.bend_share() >= least_bends_in_versus}};
}

std::string text_of(const ArenaStudy& study) {
    std::string text =
        printable(study.name) +
        "\n          rounds draws closed median  bends   % won by seat        % won by start\n";
    for (const Lineup lineup : all_lineups) {
        const RoundTally& tally = study.lineups[static_cast<std::size_t>(lineup)];
        text += fmt::format("{}  {}  {}\n", tally_text(name_of(lineup), tally), shares_text(tally.seats),
                            shares_text(tally.starts));
    }
    return fmt::format("{}{}\n{}\n  % won of three, facing the empty start and then beside it:{}\n", text,
                       tally_text("expert", study.expert), tally_text("average", study.average),
                       shares_text(study.all.of_three));
}

std::string json_of(std::span<const ArenaStudy> arenas, const ArenaStudy& total,
                    std::span<const Finding> findings) {
    JsonValue report{
        {"arenas", JsonValue::array()}, {"total", arena_json(total)}, {"findings", findings_json(findings)}};
    for (const ArenaStudy& study : arenas) {
        report["arenas"].push_back(arena_json(study));
    }
    return json_line(report);
}

} // namespace ib::balance
