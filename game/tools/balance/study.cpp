#include "tools/balance/study.hpp"

namespace ib::balance {
namespace {

constexpr int idle_seeds = 2;

} // namespace

void conduct(const Plan& plan, Study& study, const std::function<void()>& on_series) {
    using bot::Handicap;
    for (const Difficulty& difficulty : plan.difficulties) {
        const auto trial = [&](std::string_view skill, Handicap handicap, int index) {
            const match::Setup setup{.rules = plan.rules,
                                     .level = study.level,
                                     .difficulty = difficulty,
                                     .seed = plan.first_seed + index};
            return run_trial(setup, *find_named(plan.skills, skill), handicap, time_limit(*study.level));
        };
        const auto series = [&](std::string_view skill, Handicap handicap, int seeds) {
            on_series();
            Series played;
            for (int index = 0; index < seeds; ++index) {
                played.trials.push_back(trial(skill, handicap, index));
            }
            return played;
        };

        DifficultyStudy& row = study.difficulties.emplace_back(DifficultyStudy{.name = difficulty.name});
        row.expert = series("expert", Handicap::none, plan.seeds);
        row.average = series("average", Handicap::none, plan.seeds);
        row.idle = series("expert", Handicap::sit_still, std::min(plan.handicap_seeds, idle_seeds));
        for (int index = 0; index < seeds_to_win && !row.expert_can_win; ++index) {
            const Trial tried =
                index < plan.seeds ? row.expert.trials[index] : trial("expert", Handicap::none, index);
            row.expert_can_win = tried.outcome == Outcome::won;
        }
        if (difficulty.name == plan.reference) {
            study.reference_index = study.difficulties.size() - 1;
            study.novice = series("novice", Handicap::none, plan.handicap_seeds);
            study.stand_and_fire = series("expert", Handicap::stand_and_fire, plan.handicap_seeds);
            study.no_missiles = series("expert", Handicap::no_missiles, plan.handicap_seeds);
            study.missiles_only = series("expert", Handicap::missiles_only, plan.handicap_seeds);
        }
    }
}

} // namespace ib::balance
