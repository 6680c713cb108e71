#include "rules/survival/run.hpp"

#include "rules/survival/arena.hpp"
#include "rules/survival/marshal.hpp"

namespace ib::survival {

match::Setup run_setup(match::Setup setup, std::shared_ptr<const Plan> plan) {
    Level arena = make_arena(plan->arena, *setup.rules, setup.seed);
    arena.source = plan->source;
    setup.level = std::make_shared<const Level>(std::move(arena));
    setup.referee = [plan = std::move(plan), difficulty = setup.difficulty, seed = setup.seed] {
        return std::make_unique<Marshal>(plan, difficulty, seed);
    };
    return setup;
}

} // namespace ib::survival
