#include "records/board/ranking.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ib::board {
namespace {

constexpr std::size_t digits_in_a_mark = 6;

/// Of what is played.
Digest levels_key(const Summary& run) {
    std::string all(name_of(run.scope));
    for (const LevelMark& level : run.levels) {
        all += level.digest;
    }
    return digest_of(all);
}

Digest category_key(const Summary& run) {
    const Assists& assists = run.assists;
    const std::string terms = fmt::format(
        "{} {} {} {} {} {} {} {} {} {} {} {}", levels_key(run), run.rules, run.seats_of(Driver::player),
        run.seats_of(Driver::bot), run.seats_of(Driver::script), run.friendly_fire, assists.game_speed,
        assists.invulnerable, assists.endless_missiles, assists.aim_help, run.inspected,
        run.scope == replay::Scope::survival ? run.seed : 0); // which makes the arena and the waves
    return digest_of(fmt::format("{}\n{}\n{}\n{}", terms,
                                 run.difficulty == custom_difficulty ? run.difficulty_values : run.difficulty,
                                 run.loadout.hull, fmt::join(run.loadout.modifiers, "\n")));
}

/// Lower is better. Only survival has a score.
std::pair<int, Ticks> showing_in(const Summary& run) {
    return {-run.score, run.ticks};
}

std::pair<int, Ticks> showing_of(const Run& run) {
    return showing_in(*run.summary);
}

int rank_among(const std::vector<Run>& sorted, const Summary& run) {
    return 1 + static_cast<int>(std::ranges::lower_bound(sorted, showing_in(run), {}, showing_of) -
                                sorted.begin());
}

/// Of equals, the earlier date comes first.
void put_in_order(Category& category) {
    std::ranges::sort(category.runs, {}, [](const Run& run) {
        return std::make_tuple(showing_of(run), std::cref(run.summary->date), std::cref(run.file.native()));
    });
    for (Run& run : category.runs) {
        run.rank = rank_among(category.runs, *run.summary);
    }
}

/// One thing about a category, which may need a mark.
struct Trait {
    std::string likeness; ///< equal for two categories that would be worded alike but for it
    Digest digest;
};

std::optional<Trait> level_trait(const Category& category) {
    const Summary& run = *category.terms;
    const std::string title = run.scope == replay::Scope::survival ? "" : run.title;
    return category.course != nullptr
               ? std::nullopt
               : std::optional(Trait{fmt::format("{} {} {}/{}", name_of(run.scope), name_of(category.origin),
                                                 category.pack, title),
                                     levels_key(run)});
}

/// A hull or a modifier brings its file into the rules' digest, so rules are compared within one loadout.
std::optional<Trait> rules_trait(const Category& category) {
    const Summary& run = *category.terms;
    return category.own_rules ? std::nullopt
                              : std::optional(Trait{fmt::format("{} {} {}", levels_key(run), run.modded,
                                                                fmt::join(run.loadout.names(), " ")),
                                                    run.rules});
}

std::optional<Trait> difficulty_trait(const Category& category) {
    const Summary& run = *category.terms;
    return run.difficulty == custom_difficulty ? std::optional(Trait{levels_key(run), run.difficulty_values})
                                               : std::nullopt;
}

void mark_lookalikes(std::span<Category> categories, std::optional<Trait> trait_of(const Category&),
                     std::string Marks::* mark) {
    std::map<std::string, std::set<Digest>> alike;
    for (const Category& category : categories) {
        if (const std::optional<Trait> trait = trait_of(category)) {
            alike[trait->likeness].insert(trait->digest);
        }
    }
    for (Category& category : categories) {
        if (const std::optional<Trait> trait = trait_of(category);
            trait && alike[trait->likeness].size() > 1) {
            category.marks.*mark = trait->digest.substr(0, digits_in_a_mark);
        }
    }
}

/// What the categories of one level, world or campaign have between them.
struct Siblings {
    Digest key;
    std::string pack;
    int runs = 0;
};

auto place_in_list(const Category& category, const Siblings& siblings) {
    const Summary& terms = *category.terms;
    return std::tuple(siblings.runs == 0, category.course != nullptr ? category.course->place : SIZE_MAX,
                      std::string_view(siblings.pack), std::string_view(terms.title), -siblings.runs,
                      std::string_view(siblings.key), terms.seats_of(Driver::player) == 0,
                      category.runs.empty(), !category.own_rules, -std::ssize(category.runs),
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
            ++siblings_of_.at(category.key)->runs;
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
            category.pack = siblings_of_.at(key)->pack;
            if (category.unshared) {
                category.unshared->rank = rank_among(category.runs, *category.unshared->summary);
            }
            standings.categories.push_back(std::move(category));
        }
        std::ranges::sort(standings.categories, {}, [&](const Category& category) {
            return place_in_list(category, *siblings_of_.at(category.key));
        });
        mark_lookalikes(standings.categories, level_trait, &Marks::level);
        mark_lookalikes(standings.categories, rules_trait, &Marks::rules);
        mark_lookalikes(standings.categories, difficulty_trait, &Marks::difficulty);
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
            const Digest levels = levels_key(terms);
            siblings_of_[entry->first] = &siblings_.try_emplace(levels, Siblings{levels}).first->second;
        }
        if (std::string& pack = siblings_of_.at(entry->first)->pack; pack.empty()) {
            pack = terms.pack;
        }
        return entry->second;
    }

    const Shipped& shipped_;
    std::map<Digest, Category> categories_;
    std::map<Digest, Siblings> siblings_;       ///< by `levels_key`
    std::map<Digest, Siblings*> siblings_of_;   ///< by category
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

Place place_of(const Summary& run, const Standings& standings) {
    const auto category = std::ranges::find(standings.categories, category_key(run), &Category::key);
    if (category == standings.categories.end()) {
        return {};
    }
    return {rank_among(category->runs, run), static_cast<int>(category->runs.size()) + 1};
}

} // namespace ib::board
