#include "tools/balance/trial.hpp"

#include "tools/bot/bot.hpp"

namespace ib::balance {
namespace {

std::optional<Seconds> median_of(std::vector<Seconds> times) {
    if (times.empty()) {
        return std::nullopt;
    }
    std::sort(times.begin(), times.end());
    return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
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
        if (event.kind == EventKind::tank_hit && event.subject == frame.player().id) {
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
    return static_cast<int>(std::count_if(trials.begin(), trials.end(),
                                          [&](const Trial& trial) { return trial.outcome == outcome; }));
}

float Series::win_rate() const {
    return static_cast<float>(wins()) / static_cast<float>(std::max(tries(), 1));
}

std::optional<Seconds> Series::median_time() const {
    std::vector<Seconds> times;
    for (const Trial& trial : trials) {
        if (trial.outcome == Outcome::won) {
            times.push_back(trial.time);
        }
    }
    return median_of(std::move(times));
}

float Series::mean_damage() const {
    int total = 0;
    for (const Trial& trial : trials) {
        total += trial.damage;
    }
    return static_cast<float>(total) / static_cast<float>(std::max(tries(), 1));
}

std::optional<Seconds> Series::earliest_hurt() const {
    std::optional<Seconds> earliest;
    for (const Trial& trial : trials) {
        if (trial.first_hurt && (!earliest || trial.first_hurt < earliest)) {
            earliest = trial.first_hurt;
        }
    }
    return earliest;
}

std::optional<Seconds> Series::median_first_action() const {
    std::vector<Seconds> times;
    times.reserve(trials.size());
    for (const Trial& trial : trials) {
        times.push_back(trial.first_action.value_or(trial.time));
    }
    return median_of(std::move(times));
}

} // namespace ib::balance
