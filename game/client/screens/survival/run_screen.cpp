#include "client/screens/survival/run_screen.hpp"

#include "client/screens/survival/tally_screen.hpp"
#include "client/screens/survival/today.hpp"
#include "client/screens/survival/upgrade_screen.hpp"
#include "rules/survival/run.hpp"

namespace ib::screens {
namespace {

match::Setup survival_setup(const Game& game, std::shared_ptr<const survival::Plan> plan,
                            std::uint64_t seed) {
    match::Setup setup = game.setup_for(nullptr);
    setup.seed = seed;
    return survival::run_setup(std::move(setup), std::move(plan));
}

} // namespace

SurvivalScreen::SurvivalScreen(Game& game, std::shared_ptr<const survival::Plan> plan, std::uint64_t seed)
    : BattleScreen(game, survival_setup(game, plan, seed)), plan_(std::move(plan)) {}

SurvivalScreen::~SurvivalScreen() {
    enter_in_table();
}

void SurvivalScreen::start_on(std::uint64_t seed) {
    enter_in_table();
    start(survival_setup(game(), plan_, seed));
    offer_shown_ = false;
    entered_ = false;
    place_.reset();
}

void SurvivalScreen::ticked(const Command& /*command*/) {
    const bool on_offer = !standing().offer.empty() && battle().frame().outcome == Outcome::running;
    if (!std::exchange(offer_shown_, on_offer) && on_offer) {
        game().open<UpgradeScreen>(*this);
    }
}

void SurvivalScreen::concluded() {
    game().open<TallyScreen>(*this);
}

void SurvivalScreen::enter_in_table() {
    if (!std::exchange(entered_, true) && standing().score > 0) {
        place_ = game().career.enter_survival_run({.score = standing().score,
                                                   .wave = battle().frame().objective.wave,
                                                   .seed = battle().match().setup().seed,
                                                   .date = todays_date(),
                                                   .category = battle().category()});
    }
}

} // namespace ib::screens
