#include "client/screens/survival/survival_screen.hpp"

#include "client/shell/today.hpp"
#include "rules/survival/run.hpp"

#include <fmt/format.h>

namespace ib::client {
namespace {

match::Setup survival_setup(const Context& context, std::shared_ptr<const survival::Plan> plan,
                            std::uint64_t seed) {
    match::Setup setup = context.user.with_party(context.user.setup_for(context.data->rules, nullptr));
    setup.seed = seed;
    return survival::run_setup(std::move(setup), std::move(plan));
}

std::string mod_name_in(const GameData& data) {
    return data.mod->folder.filename().string();
}

/// A mod's best replay is kept apart from the game's.
ResultTerms survival_terms(const GameData& data, bool counts) {
    const std::string mod = mod_name_in(data);
    return {.counting = counts ? results::Counting::counts : results::Counting::edited,
            .level_id = mod.empty() ? "" : fmt::format("{}with/{}/survival.toml", custom_prefix, mod),
            .occasion = {career::Mode::survival}};
}

} // namespace

SurvivalScreen::SurvivalScreen(const Context& context, results::Scorekeeper& scorekeeper,
                               const to::Survival& run)
    : BattleMode(context, scorekeeper, survival_setup(context, run.plan, run.seed),
                 survival_terms(*context.data, run.counts)),
      plan_(run.plan), dealer_(*this, battle(), plan_) {
    record_to(run.record_to);
}

SurvivalScreen::~SurvivalScreen() {
    enter_in_table();
}

void SurvivalScreen::start_on(std::uint64_t seed) {
    enter_in_table();
    start(survival_setup(context(), plan_, seed), terms());
    dealer_.forget();
    entered_ = false;
    place_.reset();
}

void SurvivalScreen::ticked(const Command& /*command*/) {
    dealer_.follow([this] { return actions(); });
}

void SurvivalScreen::concluded() {
    go(to::SurvivalResult{.last_frame = battle().frame(),
                          .seed = battle().match().setup().seed,
                          .category = category(),
                          .place = place_,
                          .downfall = downfall(),
                          .battle = actions(),
                          .new_arena = [this] { start_on(fresh_seed()); }});
}

career::Category SurvivalScreen::category() const {
    career::Category category = battle().category();
    category.mod = mod_name_in(data());
    return category;
}

void SurvivalScreen::enter_in_table() {
    if (!std::exchange(entered_, true) && terms().counting == results::Counting::counts) {
        place_ = scorekeeper().enter_survival_run({.score = standing().score,
                                                   .wave = battle().frame().objective.wave,
                                                   .seed = battle().match().setup().seed,
                                                   .date = todays_date(),
                                                   .category = category()});
    }
}

} // namespace ib::client
