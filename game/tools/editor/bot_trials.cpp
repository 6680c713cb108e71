#include "tools/editor/bot_trials.hpp"

#include "tools/balance/medals.hpp"

namespace ib::editor {

BotTrials::BotTrials(std::shared_ptr<const Rules> rules, std::shared_ptr<const Level> level,
                     std::vector<bot::Skill> skills)
    : rules_(std::move(rules)), skills_(std::move(skills)),
      study_{.level = std::move(level), .difficulties = {{}}} {}

void BotTrials::tick() {
    if (finished()) {
        return;
    }
    const bool experts_turn = expert().tries() < tries;
    balance::Series& series = experts_turn ? study_.difficulties[0].expert : study_.difficulties[0].average;
    if (!battle_) {
        const std::uint64_t seed = series.trials.size() + 1;
        battle_.emplace(match::Setup{.rules = rules_,
                                     .level = study_.level,
                                     .difficulty = *find_named(rules_->difficulties, "normal"),
                                     .seed = seed});
        player_.emplace(*rules_, battle_->scene(), study_.level->player,
                        *find_named(skills_, experts_turn ? "expert" : "average"), seed, bot::Handicap::none);
    }
    Command command = player_->act(battle_->frame());
    command.preview = false;
    battle_->tick(command);
    const Seconds time = to_seconds(battle_->ticks());
    if (battle_->outcome() != Outcome::running || time >= balance::time_limit(*study_.level)) {
        series.trials.push_back({.outcome = battle_->outcome(), .time = time});
        player_.reset();
        battle_.reset();
    }
}

std::optional<Medals> BotTrials::medals() const {
    return balance::suggest_medals(study_);
}

} // namespace ib::editor
