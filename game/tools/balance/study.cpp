#include "tools/balance/study.hpp"

#include "tools/bot/bot.hpp"

namespace ib::balance {
namespace {

constexpr int idle_seeds = 2;

/// Of the trials that have one, from the least.
std::vector<Seconds> times_in(const Series& series, std::optional<Seconds> (*time_of)(const Trial&)) {
    std::vector<Seconds> times;
    for (const Trial& trial : series.trials) {
        if (const auto time = time_of(trial)) {
            times.push_back(*time);
        }
    }
    std::ranges::sort(times);
    return times;
}

std::optional<Seconds> median_of(const std::vector<Seconds>& sorted) {
    if (sorted.empty()) {
        return std::nullopt;
    }
    return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

bool is_action(const Event& event) {
    switch (event.kind) {
    case EventKind::tank_hit:
    case EventKind::deflected: return true;
    case EventKind::shell_fired:
    case EventKind::missile_fired:
    case EventKind::lob_fired: return event.team == Team::enemy;
    default: return false;
    }
}

void note_events(const Frame& frame, Trial& trial) {
    for (const Event& event : frame.events) {
        if (is_action(event)) {
            trial.first_action = trial.first_action.value_or(to_seconds(frame.tick));
        }
        if (event.kind == EventKind::tank_hit && frame.seat_of(event.subject)) {
            trial.first_hurt = trial.first_hurt.value_or(to_seconds(frame.tick));
            trial.damage += static_cast<int>(event.size);
        }
    }
}

} // namespace

Seconds time_limit(const Level& level) {
    return 180 + level.objective.seconds;
}

Trial run_trial(const match::Setup& setup, const bot::Skill& skill, bot::Handicap handicap, Seconds limit) {
    match::Match battle(setup);
    bot::Bot player(*setup.rules, battle.scene(), setup.level->player, skill, setup.seed, handicap);
    Trial trial;
    Frame frame = battle.frame();
    while (frame.outcome == Outcome::running && frame.tick < to_ticks(limit)) {
        Command command = player.act(frame);
        command.preview = false; // nobody is watching, and it never changes the battle
        battle.tick(command);
        frame = battle.frame();
        note_events(frame, trial);
    }
    trial.outcome = frame.outcome;
    trial.time = to_seconds(frame.tick);
    return trial;
}

int Series::count(Outcome outcome) const {
    return static_cast<int>(std::ranges::count(trials, outcome, &Trial::outcome));
}

float Series::win_rate() const {
    return static_cast<float>(wins()) / static_cast<float>(std::max(tries(), 1));
}

std::optional<Seconds> Series::median_time() const {
    return median_of(times_in(*this, [](const Trial& trial) {
        return trial.outcome == Outcome::won ? std::optional(trial.time) : std::nullopt;
    }));
}

float Series::mean_damage() const {
    int total = 0;
    for (const Trial& trial : trials) {
        total += trial.damage;
    }
    return static_cast<float>(total) / static_cast<float>(std::max(tries(), 1));
}

std::optional<Seconds> Series::earliest_hurt() const {
    const auto times = times_in(*this, [](const Trial& trial) { return trial.first_hurt; });
    return times.empty() ? std::nullopt : std::optional(times.front());
}

std::optional<Seconds> Series::median_first_action() const {
    return median_of(times_in(
        *this, [](const Trial& trial) { return std::optional(trial.first_action.value_or(trial.time)); }));
}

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
