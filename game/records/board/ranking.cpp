#include "records/board/ranking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ib::board {
namespace {

Digest category_key(const Summary& run) {
    const Assists& assists = run.assists;
    std::string terms = fmt::format(
        "{} {} {} {} {} {} {} {} {} {} {} {}", name_of(run.scope), run.rules, run.seats_of(Driver::player),
        run.seats_of(Driver::bot), run.seats_of(Driver::script), run.friendly_fire, assists.game_speed,
        assists.invulnerable, assists.endless_missiles, assists.aim_help, run.inspected,
        run.scope == replay::Scope::survival ? run.seed : 0); // which makes the arena and the waves
    for (const LevelMark& level : run.levels) {
        terms += level.digest;
    }
    return digest_of(fmt::format("{}\n{}\n{}\n{}", terms,
                                 run.difficulty == custom_difficulty ? run.difficulty_values : run.difficulty,
                                 run.loadout.hull, fmt::join(run.loadout.modifiers, "\n")));
}

/// Lower is better. Only survival has a score.
std::pair<int, Ticks> showing_of(const Run& run) {
    return {-run.summary->score, run.summary->ticks};
}

int rank_among(const std::vector<Run>& sorted, const Run& run) {
    return 1 + static_cast<int>(std::ranges::lower_bound(sorted, showing_of(run), {}, showing_of) -
                                sorted.begin());
}

/// Of equals, the earlier date comes first.
void put_in_order(Category& category) {
    std::ranges::sort(category.runs, {}, [](const Run& run) {
        return std::make_tuple(showing_of(run), std::cref(run.summary->date), std::cref(run.file.native()));
    });
    for (Run& run : category.runs) {
        run.rank = rank_among(category.runs, run);
    }
}

auto place_in_list(const Category& category) {
    const Summary& terms = *category.terms;
    return std::tuple(category.runs.empty(), terms.seats_of(Driver::player) == 0, !category.own_rules,
                      category.course != nullptr ? category.course->place : SIZE_MAX,
                      std::string_view(terms.title), -std::ssize(category.runs),
                      std::string_view(category.key));
}

class Ranker {
public:
    explicit Ranker(const Shipped& shipped) : shipped_(shipped) {}

    void enter(const Finding& finding) {
        if (const std::optional<Refusal> why = refusal_of(*finding.verdict)) {
            refused_.push_back({finding.file, *why});
            return;
        }
        Run run = run_in(finding);
        Category& category = category_for(run);
        const auto [first, fresh] = firsts_.try_emplace(
            category.key + run.summary->battles + run.summary->player, category.runs.size());
        if (fresh) {
            category.runs.push_back(std::move(run));
        } else {
            category.runs[first->second].copies.push_back(finding.file);
        }
    }

    /// Call after all are entered.
    void offer(const Finding& finding, const std::string& player) {
        if (refusal_of(*finding.verdict)) {
            return;
        }
        Run own = run_in(finding);
        if (own.summary->seats_of(Driver::player) == 0) {
            return;
        }
        Category& category = category_for(own);
        const auto makes_it_needless = [&](const Run& run) {
            const bool is_theirs = !player.empty() && run.summary->player == player;
            return run.summary->battles == own.summary->battles ||
                   (is_theirs && showing_of(run) <= showing_of(own));
        };
        const auto [best, fresh] = own_bests_.try_emplace(category.key, showing_of(own));
        if (fresh || showing_of(own) < best->second) {
            best->second = showing_of(own);
            category.unshared =
                std::ranges::any_of(category.runs, makes_it_needless) ? std::nullopt : std::optional(own);
        }
    }

    Standings take_standings() {
        Standings standings{.refused = std::move(refused_)};
        for (auto& [key, category] : categories_) {
            put_in_order(category);
            if (category.unshared) {
                category.unshared->rank = rank_among(category.runs, *category.unshared);
            }
            standings.categories.push_back(std::move(category));
        }
        std::ranges::sort(standings.categories, {}, place_in_list);
        return standings;
    }

private:
    std::optional<Refusal> refusal_of(const Verdict& verdict) const {
        if (const auto* refusal = std::get_if<Refusal>(&verdict)) {
            return *refusal;
        }
        return shipped_.cuts_short(std::get<Summary>(verdict))
                   ? std::optional(Refusal{Refusal::Kind::unfinished})
                   : std::nullopt;
    }

    static Run run_in(const Finding& finding) {
        return {finding.file, {finding.verdict, &std::get<Summary>(*finding.verdict)}};
    }

    Category& category_for(const Run& run) {
        const Summary& terms = *run.summary;
        const auto [entry, fresh] = categories_.try_emplace(category_key(terms));
        if (fresh) {
            entry->second = {entry->first, run.summary, shipped_.course_of(terms), shipped_.origin_of(terms),
                             shipped_.has_rules_of(terms)};
        }
        return entry->second;
    }

    const Shipped& shipped_;
    std::map<Digest, Category> categories_;
    std::map<std::string, std::size_t> firsts_; ///< where each run is in its category
    std::map<Digest, std::pair<int, Ticks>> own_bests_;
    std::vector<Refused> refused_;
};

} // namespace

Standings rank(std::span<const Finding> findings, const Shipped& shipped, const Holdings& own) {
    Ranker ranker(shipped);
    for (const Finding& finding : findings) {
        ranker.enter(finding);
    }
    for (const Finding& finding : own.findings) {
        ranker.offer(finding, own.player);
    }
    return ranker.take_standings();
}

} // namespace ib::board
