#include "tools/balance/study.hpp"

#include "rules/sim/world.hpp"
#include "tools/bot/crew.hpp"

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

void note_frame(const Frame& frame, Trial& trial) {
    const Cockpit& cockpit = frame.cockpits.front();
    trial.rack_empty += cockpit.missiles + cockpit.special_rounds == 0 ? tick_seconds : 0;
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
    bot::Crew crew(battle, skill, handicap);
    Trial trial;
    Frame frame = battle.frame();
    while (frame.outcome == Outcome::running && frame.tick < to_ticks(limit)) {
        std::vector<Command> commands = crew.act(frame);
        for (Command& command : commands) {
            command.preview = false; // nobody is watching, and it never changes the battle
        }
        battle.tick(commands);
        frame = battle.frame();
        note_frame(frame, trial);
    }
    const sim::Tally& tally = battle.world().tally;
    trial.kills = tally.kills;
    trial.bends = tally.tricks[static_cast<std::size_t>(Trick::bend)];
    trial.bend_kills = tally.bend_kills;
    for (const Cockpit& cockpit : frame.cockpits) {
        trial.downs += cockpit.contribution.downs;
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
    return static_cast<float>(total(&Trial::damage)) / static_cast<float>(std::max(tries(), 1));
}

int Series::total(int Trial::* count) const {
    int sum = 0;
    for (const Trial& trial : trials) {
        sum += trial.*count;
    }
    return sum;
}

int Series::tries_with_a_bend() const {
    return tries() - static_cast<int>(std::ranges::count(trials, 0, &Trial::bends));
}

float Series::bend_share() const {
    return static_cast<float>(total(&Trial::bend_kills)) /
           static_cast<float>(std::max(total(&Trial::kills), 1));
}

float Series::empty_share() const {
    Seconds empty = 0;
    Seconds all = 0;
    for (const Trial& trial : trials) {
        empty += trial.rack_empty;
        all += trial.time;
    }
    return all > 0 ? empty / all : 0;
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
                                     .seed = plan.first_seed + index,
                                     .loadout = plan.loadout};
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
        if (difficulty.name == plan.reference || difficulty.name == "easy") {
            row.novice = series("novice", Handicap::none, plan.seeds);
        }
        if (difficulty.name == plan.reference) {
            study.reference_index = study.difficulties.size() - 1;
            for (const Handicap handicap :
                 {Handicap::no_missiles, Handicap::straight_missiles, Handicap::missiles_only,
                  Handicap::stand_and_fire, Handicap::circle_and_fire, Handicap::hide}) {
                study.handicapped[handicap] = series("expert", handicap, plan.handicap_seeds);
            }
        }
    }
}

} // namespace ib::balance
