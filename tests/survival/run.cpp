#include "run.hpp"

#include "rules/survival/run.hpp"
#include "support/folders.hpp"
#include "support/scenario.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace ib::test {

std::shared_ptr<const Rules> survival_rules() {
    static const auto rules = std::make_shared<const Rules>(shipped_rules());
    return rules;
}

std::string shipped_plan_text() {
    std::ostringstream text;
    text << std::ifstream(source_folder() / "data/survival.toml").rdbuf();
    return text.str();
}

survival::Plan shipped_plan() {
    Diagnostics diagnostics;
    const auto plan =
        survival::parse_plan({"survival.toml", shipped_plan_text()}, *survival_rules(), diagnostics);
    if (!plan) {
        throw std::runtime_error(diagnostics.text());
    }
    return *plan;
}

survival::Plan drill_plan() {
    survival::Plan plan = shipped_plan();
    plan.arena.layers.clear();
    plan.worths = {{"drone", 100}};
    plan.groups = {{.tanks = {"drone"}}};
    plan.waves.first_budget = 100;
    plan.waves.budget_step = plan.waves.budget_curve = plan.waves.boss_every = 0;
    plan.waves.pickup_chance = plan.waves.veteran_health = 0;
    return plan;
}

SurvivalRun::SurvivalRun(survival::Plan chosen, std::uint64_t seed, Assists assists, std::size_t seats)
    : plan(std::make_shared<const survival::Plan>(std::move(chosen))),
      match(survival::run_setup({.rules = survival_rules(),
                                 .difficulty = *find_named(survival_rules()->difficulties, "normal"),
                                 .assists = assists,
                                 .seed = seed,
                                 .seats = seats},
                                plan)) {}

void SurvivalRun::tick(const Command& command, Seat seat) {
    std::vector<Command> commands(world().seats);
    commands.at(seat) = command;
    match.tick(commands);
}

bool SurvivalRun::run_until(const std::function<bool()>& done, Seconds limit) {
    for (Ticks left = to_ticks(limit); left > 0 && !done(); --left) {
        tick();
    }
    return done();
}

Command SurvivalRun::attack() const {
    const std::size_t first = world().seats;
    return world().tanks.size() > first ? aimed_at(world().tanks[first].position, {.fire = true}) : Command{};
}

bool SurvivalRun::clear_wave() {
    for (Ticks left = to_ticks(40); left > 0 && standing().offer.empty(); --left) {
        tick(attack());
    }
    return !standing().offer.empty();
}

} // namespace ib::test
